/* Who gets the input while the panel is open, and afterwards. */
#define DIRECTINPUT_VERSION 0x0800
#include <string.h>

#include "player.h"

#include <dinput.h>
#include <xinput.h>

enum { QUEUE_LENGTH = 64 };

/* What the game believes, by each of its ways of knowing. */
static struct {
    bool by_message[256], by_data[256];
    int presses, pointer_events;
} heard;

static IDirectInputDevice8A *keyboard, *mouse;

static LRESULT CALLBACK hear_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_KEYDOWN || message == WM_KEYUP)
        heard.by_message[wparam] = message == WM_KEYDOWN;
    if (message == WM_RBUTTONDOWN || message == WM_RBUTTONUP)
        heard.by_message[VK_RBUTTON] = message == WM_RBUTTONDOWN;
    heard.presses += message == WM_KEYDOWN || message == WM_CHAR;
    heard.pointer_events +=
        message == WM_MOUSEMOVE || message == WM_LBUTTONDOWN || message == WM_MOUSEWHEEL;
    return DefWindowProcA(window, message, wparam, lparam);
}

static IDirectInputDevice8A *open_device(const GUID *guid, const DIDATAFORMAT *format)
{
    __typeof__(DirectInput8Create) *create =
        (void *)GetProcAddress(LoadLibraryA("dinput8.dll"), "DirectInput8Create");
    const DIPROPDWORD length = {{sizeof length, sizeof length.diph, 0, DIPH_DEVICE}, QUEUE_LENGTH};
    IDirectInput8A *input = NULL;
    IDirectInputDevice8A *device = NULL;

    if (create)
        create(GetModuleHandleA(NULL), DIRECTINPUT_VERSION, &IID_IDirectInput8A, (void **)&input,
               NULL);
    if (!input)
        abandon_case();
    REQUIRE(!IDirectInput8_CreateDevice(input, guid, &device, NULL));
    REQUIRE(!IDirectInputDevice8_SetDataFormat(device, format));
    IDirectInputDevice8_SetCooperativeLevel(device, game.handle,
                                            DISCL_BACKGROUND | DISCL_NONEXCLUSIVE);
    REQUIRE(!IDirectInputDevice8_SetProperty(device, DIPROP_BUFFERSIZE, &length.diph));
    REQUIRE(!IDirectInputDevice8_Acquire(device));
    return device;
}

static bool is_down_by_state(int scan_code)
{
    BYTE state[256] = {0};

    CHECK(!IDirectInputDevice8_GetDeviceState(keyboard, sizeof state, state));
    return state[scan_code];
}

/* One record at a time, which is the hardest way. DirectInput has a thread of its own. */
static void poll_devices(void)
{
    DIDEVICEOBJECTDATA record;
    DIMOUSESTATE state = {0};
    DWORD count = 1;

    Sleep(50);
    is_down_by_state(0);
    while (
        SUCCEEDED(IDirectInputDevice8_GetDeviceData(keyboard, sizeof record, &record, &count, 0)) &&
        count) {
        heard.by_data[record.dwOfs] = record.dwData & 0x80;
        heard.presses += record.dwData >> 7;
    }
    CHECK(!IDirectInputDevice8_GetDeviceState(mouse, sizeof state, &state));
    heard.pointer_events += state.lX || state.lY || state.lZ || state.rgbButtons[0];
}

static void settle(void)
{
    poll_devices();
    play_frame();
    poll_devices();
}

static void use_the_mouse(void)
{
    mouse_event(MOUSEEVENTF_MOVE, 7, 3, 0, 0);
    mouse_event(MOUSEEVENTF_LEFTDOWN, 0, 0, 0, 0);
    settle();
    mouse_event(MOUSEEVENTF_LEFTUP, 0, 0, 0, 0);
    settle();
}

static void expect_all_keys_up(void)
{
    for (int i = 0; i < 256; i++)
        CHECK_THAT(!heard.by_message[i] && !heard.by_data[i] && !is_down_by_state(i),
                   "key %#x is down: by message %d, by data %d", i, heard.by_message[i],
                   heard.by_data[i]);
}

static void press_x_for_the_game(void)
{
    set_key('X', true);
    PLAY_UNTIL((poll_devices(), heard.by_message['X'] && heard.by_data[DIK_X]));
    CHECK(is_down_by_state(DIK_X));
}

MANUAL_CASE(the_game_gets_none_of_the_panels_input_and_no_key_sticks)
{
    open_game(0);
    SetWindowLongPtrA(game.handle, GWLP_WNDPROC, (LONG_PTR)hear_message);
    keyboard = open_device(&GUID_SysKeyboard, &c_dfDIKeyboard);
    mouse = open_device(&GUID_SysMouse, &c_dfDIMouse);
    settle();
    press_x_for_the_game();
    mouse_event(MOUSEEVENTF_RIGHTDOWN, 0, 0, 0, 0);
    set_key(VK_LSHIFT, true);
    settle();
    CHECK(heard.by_message[VK_RBUTTON] && heard.by_message[VK_SHIFT]);

    heard.presses = 0;
    set_key(VK_F11, true);
    settle();
    heard.pointer_events = 0;
    CHECK(shows_panel());
    expect_all_keys_up();
    for (const int *key = (int[]){VK_F11, VK_LSHIFT, 'X', 0}; *key; key++)
        set_key(*key, false);
    mouse_event(MOUSEEVENTF_RIGHTUP, 0, 0, 0, 0);
    tap_key('Q');
    use_the_mouse();

    /* One key is still held as the panel closes. */
    set_key('Z', true);
    set_key(VK_ESCAPE, true);
    settle();
    CHECK(!shows_panel());
    set_key(VK_ESCAPE, true);
    set_key(VK_ESCAPE, false);
    settle();
    set_key('Z', true);
    settle();
    expect_all_keys_up();
    set_key('Z', false);
    settle();
    CHECK_EQUAL(heard.presses, 0);
    CHECK_EQUAL(heard.pointer_events, 0);

    press_x_for_the_game();
    set_key('X', false);
    use_the_mouse();
    CHECK(heard.pointer_events >= 3);
    expect_all_keys_up();
}

static DIJOYSTATE stick;

static HRESULT WINAPI describe_joystick(IDirectInputDevice8W *device, DIDEVCAPS *capabilities)
{
    (void)device;
    capabilities->dwDevType = DI8DEVTYPE_JOYSTICK;
    return DI_OK;
}

static HRESULT WINAPI read_joystick(IDirectInputDevice8W *device, DWORD size, void *state)
{
    (void)device;
    memcpy(state, &stick, size);
    return DI_OK;
}

/* The machine has none, so Wine's mouse poses as one, before the layer takes its methods. */
static IDirectInputDevice8W *open_joystick(void)
{
    IDirectInputDevice8W *device = NULL;
    DWORD protection;

    mouse = open_device(&GUID_SysMouse, &c_dfDIMouse);
    IDirectInputDevice8_QueryInterface(mouse, &IID_IDirectInputDevice8W, (void **)&device);
    if (!device)
        abandon_case();
    IDirectInputDevice8WVtbl *methods = (void *)device->lpVtbl;
    REQUIRE(VirtualProtect(methods, sizeof *methods, PAGE_EXECUTE_READWRITE, &protection));
    methods->GetCapabilities = describe_joystick;
    methods->GetDeviceState = read_joystick;
    return device;
}

static bool reads_as(IDirectInputDevice8W *device, DIJOYSTATE expected)
{
    DIJOYSTATE state = {0};

    IDirectInputDevice8_GetDeviceState(device, sizeof state, &state);
    return !memcmp(&state, &expected, sizeof state);
}

MANUAL_CASE(a_joystick_rests_while_the_panel_is_open)
{
    const DIJOYSTATE rest = {.lX = 32767, .rgdwPOV = {-1}};
    const DIJOYSTATE pushed = {.lX = 65535, .rgdwPOV = {9000}, .rgbButtons = {0x80}};

    open_game(0);
    IDirectInputDevice8W *device = open_joystick();
    play_frame();
    stick = rest;
    CHECK(reads_as(device, rest));
    stick = pushed;
    CHECK(reads_as(device, pushed));
    tap_panel_key();
    CHECK(reads_as(device, rest));

    /* The button stays up until it is pressed again. */
    tap_key(VK_ESCAPE);
    CHECK(reads_as(device, rest));
    CHECK(reads_as(device, (DIJOYSTATE){.lX = 65535, .rgdwPOV = {9000}}));
    stick = rest;
    CHECK(reads_as(device, rest));
    stick = pushed;
    CHECK(reads_as(device, pushed));
}

/* As the turret game does. */
static void play_recentring_frame(void)
{
    SetCursorPos(GAME_WIDTH / 4, GAME_HEIGHT / 2);
    play_frame();
}

MANUAL_CASE(the_mouse_works_the_panel_in_a_game_that_recentres_it)
{
    POINT arrow = {GAME_WIDTH - 24, 67}, place;

    open_game(0);
    tap_panel_key();
    ClientToScreen(game.handle, &arrow);
    mouse_event(MOUSEEVENTF_MOVE | MOUSEEVENTF_ABSOLUTE,
                arrow.x * 65536 / GetSystemMetrics(SM_CXSCREEN),
                arrow.y * 65536 / GetSystemMetrics(SM_CYSCREEN), 0, 0);
    play_recentring_frame();
    mouse_event(MOUSEEVENTF_LEFTDOWN | MOUSEEVENTF_LEFTUP, 0, 0, 0, 0);
    play_recentring_frame();
    CHECK(file_has("kotorgl.ini", "\nlook=radeon"));

    tap_key(VK_ESCAPE);
    play_recentring_frame();
    CHECK(GetCursorPos(&place) && place.x == GAME_WIDTH / 4 && place.y == GAME_HEIGHT / 2);
}

/* Alt+Enter is the game's, and a held Enter would save a screenshot at each repeat. */
MANUAL_CASE(only_a_plain_press_of_enter_acts)
{
    open_game(0);
    tap_panel_key();
    set_key(VK_LMENU, true);
    tap_key(VK_RETURN);
    set_key(VK_LMENU, false);
    CHECK_EQUAL(count_log_lines("changed: "), 0);
    set_key(VK_RETURN, true);
    tap_key(VK_RETURN);
    CHECK_EQUAL(count_log_lines("changed: "), 1);
}

/* The game makes a new window and context around every movie. */
MANUAL_CASE(the_panel_outlasts_a_restart_of_the_renderer)
{
    open_game(0);
    tap_panel_key();
    close_window(&game);
    open_game(0);
    CHECK(shows_panel());
    tap_key(VK_RIGHT);
    CHECK_EQUAL(count_log_lines("changed: look=radeon"), 1);
    tap_key(VK_ESCAPE);
    CHECK(!shows_panel());
}

static void tap_button(volatile XINPUT_GAMEPAD *gamepad, WORD button)
{
    gamepad->wButtons = button;
    play_frame();
    gamepad->wButtons = 0;
    play_frame();
}

MANUAL_CASE(a_gamepad_works_the_panel)
{
    volatile XINPUT_GAMEPAD *gamepad =
        (void *)GetProcAddress(LoadLibraryA("xinput1_4.dll"), "gamepad");

    REQUIRE(gamepad != NULL);
    open_game(0);
    gamepad->wButtons = XINPUT_GAMEPAD_BACK | XINPUT_GAMEPAD_START;
    PLAY_UNTIL((Sleep(50), shows_panel()));
    tap_button(gamepad, XINPUT_GAMEPAD_DPAD_RIGHT);
    CHECK(file_has("kotorgl.ini", "\nlook=radeon"));
    tap_button(gamepad, XINPUT_GAMEPAD_Y);
    CHECK(file_has("kotorgl.ini", "\nlook=geforce"));

    tap_button(gamepad, XINPUT_GAMEPAD_RIGHT_SHOULDER);
    gamepad->sThumbLY = -30000;
    play_frame();
    gamepad->sThumbLY = 0;
    tap_button(gamepad, XINPUT_GAMEPAD_A);
    CHECK(file_has("kotorgl.ini", "\nframebuffer=off"));
    CHECK_EQUAL(count_log_lines("framebuffer=off needs a restart"), 1);
    tap_button(gamepad, XINPUT_GAMEPAD_B);
    CHECK(!shows_panel());
}
