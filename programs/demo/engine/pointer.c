#include "pointer.h"

#define DIRECTINPUT_VERSION 0x0800
#include <dinput.h>
#include <windowsx.h>

#include "events.h"
#include "fail.h"
#include "options.h"
#include "window.h"

#define LOOK_TRAVEL 100.0f

enum { CURSOR_RESOURCE = 1 };

struct pointer pointer;

static bool discards_next_move;
static POINT place_before_look;
static IDirectInputDevice8A *mouse;

static POINT clamped(POINT place)
{
    return (POINT){max(0, min(options.width - 1, place.x)),
                   max(0, min(options.height - 1, place.y))};
}

void move_pointer(POINT place)
{
    pointer.place = place;
    ClientToScreen(render_window, &place);
    SetCursorPos(place.x, place.y);
    discards_next_move = true;

    /* At once, or the player's next move would merge with the one that is discarded. */
    MSG message;
    if (PeekMessageA(&message, render_window, WM_MOUSEMOVE, WM_MOUSEMOVE, PM_REMOVE))
        DispatchMessageA(&message);
}

void show_hardware_cursor(bool shown)
{
    while ((ShowCursor(shown) >= 0) != shown)
        ;
}

static void reload_cursor(void)
{
    DestroyCursor(
        SetCursor(LoadCursorA(GetModuleHandleA(NULL), MAKEINTRESOURCEA(CURSOR_RESOURCE))));
}

/* The game imports DirectInput. Loading it at the first use keeps the stand-in's start short. */
static void open_mouse(void)
{
    __typeof__(DirectInput8Create) *create =
        (void *)GetProcAddress(LoadLibraryA("dinput8.dll"), "DirectInput8Create");
    IDirectInput8A *input = NULL;

    if (!create ||
        FAILED(create(GetModuleHandleA(NULL), DIRECTINPUT_VERSION, &IID_IDirectInput8A,
                      (void **)&input, NULL)) ||
        FAILED(IDirectInput8_CreateDevice(input, &GUID_SysMouse, &mouse, NULL)))
        fail(STATUS_FAILED, "DirectInput has no mouse");
    IDirectInputDevice8_SetDataFormat(mouse, &c_dfDIMouse);
    IDirectInputDevice8_SetCooperativeLevel(mouse, hidden_window,
                                            DISCL_NONEXCLUSIVE | DISCL_BACKGROUND);
    IDirectInputDevice8_Acquire(mouse);
}

float take_look(void)
{
    DIMOUSESTATE state = {0};

    if (pointer.is_looking)
        IDirectInputDevice8_GetDeviceState(mouse, sizeof state, &state);
    return max(-1, min(1, state.lX / LOOK_TRAVEL));
}

static void set_looking(bool is_looking)
{
    if (pointer.is_looking == is_looking)
        return;
    if (!mouse)
        open_mouse();
    pointer.is_looking = is_looking;
    take_look();
    show_hardware_cursor(!is_looking && !options.effects[EFFECT_CURSOR]);
    if (is_looking)
        place_before_look = pointer.place;
    else
        move_pointer(place_before_look);
    print_event(is_looking ? "looking" : "looked");
}

bool handle_pointer_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    POINT place = {GET_X_LPARAM(lparam), GET_Y_LPARAM(lparam)};

    if (message == WM_SETCURSOR && LOWORD(lparam) == HTCLIENT) {
        reload_cursor();
        return true;
    }
    if (message < WM_MOUSEFIRST || message > WM_MOUSELAST)
        return false;
    if (!has_focus)
        return true;
    if (message == WM_MOUSEWHEEL)
        ScreenToClient(window, &place);
    place = clamped(place);

    if (message == WM_MOUSEMOVE && discards_next_move) {
        discards_next_move = false;
    } else if (message == WM_MOUSEMOVE) {
        pointer.place = place;
        print_event("pointer %ld,%ld", place.x, place.y);
    } else if (message == WM_MOUSEWHEEL) {
        print_event("wheel %d at %ld,%ld", GET_WHEEL_DELTA_WPARAM(wparam), place.x, place.y);
    } else if (message == WM_LBUTTONDOWN || message == WM_LBUTTONDBLCLK) {
        pointer.click = place;
        pointer.has_click = true;
    } else if (message == WM_LBUTTONUP) {
        print_event("release %ld,%ld", place.x, place.y);
    } else if (message >= WM_RBUTTONDOWN && message <= WM_RBUTTONDBLCLK) {
        set_looking(message != WM_RBUTTONUP);
    }
    /* The game takes the capture at each press, and never releases it. */
    if (options.fullscreen && (message == WM_LBUTTONDOWN || message == WM_RBUTTONDOWN))
        SetCapture(window);
    return true;
}
