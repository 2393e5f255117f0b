#include "overlay/gamepad.h"

#include "base/background.h"
#include "base/settings.h"
#include "overlay/input.h"

#include <xinput.h>

enum {
    CHORD = XINPUT_GAMEPAD_BACK | XINPUT_GAMEPAD_START,
    DIRECTIONS = XINPUT_GAMEPAD_DPAD_UP | XINPUT_GAMEPAD_DPAD_DOWN | XINPUT_GAMEPAD_DPAD_LEFT |
                 XINPUT_GAMEPAD_DPAD_RIGHT,
    STICK_THRESHOLD = 20000,
    /* Loading XInput scans the devices, which can wait until the game has started. */
    IDLE_POLLS = 10,
    FIRST_REPEAT_MILLISECONDS = 400,
    REPEAT_MILLISECONDS = 130,
};

typedef DWORD WINAPI state_function(DWORD index, XINPUT_STATE *state);

static BOOL CALLBACK load_xinput(INIT_ONCE *once, void *function, void **unused)
{
    HMODULE module = LoadLibraryW(L"xinput1_4.dll");

    (void)once, (void)unused;
    *(void **)function = module ? (void *)GetProcAddress(module, "XInputGetState") : NULL;
    return TRUE;
}

static unsigned direction_of(SHORT axis, unsigned negative, unsigned positive)
{
    return axis < -STICK_THRESHOLD ? negative : axis > STICK_THRESHOLD ? positive : 0;
}

/* Of all pads, with the left stick as the D-pad. None while another program is in front. */
static unsigned read_buttons(void)
{
    static INIT_ONCE once = INIT_ONCE_STATIC_INIT;
    static state_function *get_state;
    unsigned buttons = 0;
    DWORD process = 0;

    InitOnceExecuteOnce(&once, load_xinput, &get_state, NULL);
    for (DWORD index = 0; get_state && index < XUSER_MAX_COUNT; index++) {
        XINPUT_STATE state;
        if (get_state(index, &state) == ERROR_SUCCESS)
            buttons |= state.Gamepad.wButtons |
                       direction_of(state.Gamepad.sThumbLX, XINPUT_GAMEPAD_DPAD_LEFT,
                                    XINPUT_GAMEPAD_DPAD_RIGHT) |
                       direction_of(state.Gamepad.sThumbLY, XINPUT_GAMEPAD_DPAD_DOWN,
                                    XINPUT_GAMEPAD_DPAD_UP);
    }
    if (buttons)
        GetWindowThreadProcessId(GetForegroundWindow(), &process);
    return process == GetCurrentProcessId() ? buttons : 0;
}

static void look_for_chord(struct background_task *task)
{
    static int polls;
    static bool was_held;

    (void)task;
    if (polls < IDLE_POLLS) {
        polls++;
        return;
    }
    const bool is_held = settings.panel_key && (read_buttons() & CHORD) == CHORD;
    if (is_held && !was_held)
        input_open_panel(!input_panel_is_open());
    was_held = is_held;
}

void gamepad_watch_for_chord(void)
{
    static struct background_task task = {.run = look_for_chord};

    background_add(&task);
}

void gamepad_read(void)
{
    static const struct {
        unsigned button;
        enum command command;
    } commands[] = {
        {XINPUT_GAMEPAD_DPAD_UP, COMMAND_UP},
        {XINPUT_GAMEPAD_DPAD_DOWN, COMMAND_DOWN},
        {XINPUT_GAMEPAD_DPAD_LEFT, COMMAND_LEFT},
        {XINPUT_GAMEPAD_DPAD_RIGHT, COMMAND_RIGHT},
        {XINPUT_GAMEPAD_A, COMMAND_ACCEPT},
        {XINPUT_GAMEPAD_Y, COMMAND_DEFAULT},
        {XINPUT_GAMEPAD_LEFT_SHOULDER, COMMAND_PREVIOUS_PAGE},
        {XINPUT_GAMEPAD_RIGHT_SHOULDER, COMMAND_NEXT_PAGE},
    };
    static struct {
        unsigned buttons;
        uint32_t opening;
        DWORD repeat_time;
    } last;
    const unsigned buttons = read_buttons();
    const DWORD now = GetTickCount();
    uint32_t opening;

    /* What is held as the panel opens was not meant for it. */
    input_is_withheld(&opening);
    unsigned pressed = opening == last.opening ? buttons & ~last.buttons : 0;
    if (pressed || opening != last.opening) {
        last.repeat_time = now + FIRST_REPEAT_MILLISECONDS;
    } else if (buttons & DIRECTIONS && (LONG)(now - last.repeat_time) >= 0) {
        pressed = buttons & DIRECTIONS;
        last.repeat_time = now + REPEAT_MILLISECONDS;
    }
    last.buttons = buttons;
    last.opening = opening;

    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (pressed & commands[i].button)
            input_add_event((struct input_event){.command = commands[i].command});
    }
    if (pressed & XINPUT_GAMEPAD_B)
        input_open_panel(false);
}
