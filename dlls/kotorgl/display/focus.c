#include "display/focus.h"

#include "base/log.h"
#include "display/subclass.h"

enum { POLLS_BEFORE_LEAVING = 4 };

static struct {
    _Atomic bool is_active; /* as the program has been told */
    int polls_away;
    HWND popup; /* of another thread of the program's, if that was the last to have the focus */
} state;

static BOOL CALLBACK tell_window(HWND window, LPARAM is_active)
{
    if (is_subclassed(window))
        pass_to_program(window, WM_ACTIVATEAPP, is_active, 0);
    return TRUE;
}

static void tell_program(bool is_active)
{
    state.polls_away = 0;
    if (state.is_active == is_active)
        return;
    state.is_active = is_active;
    state.popup = NULL;
    log_line(LOG_DEBUG, "the player has %s", is_active ? "come" : "left");
    EnumThreadWindows(GetCurrentThreadId(), tell_window, is_active);
}

static bool process_has_focus(void)
{
    HWND window = GetForegroundWindow();
    DWORD process = 0;
    const DWORD thread = GetWindowThreadProcessId(window, &process);

    if (process != GetCurrentProcessId() || IsIconic(window))
        return false;
    state.popup = thread == GetCurrentThreadId() ? NULL : window;
    return true;
}

void focus_take_over(void)
{
    state.is_active = GetActiveWindow();
    state.polls_away = 0;
    state.popup = NULL;
}

void focus_note_activation(bool is_active)
{
    if (is_active)
        tell_program(true);
    else
        process_has_focus();
}

bool focus_poll(HWND full_screen_window)
{
    if (process_has_focus()) {
        tell_program(true);
        return true;
    }
    if (state.is_active && state.popup && !IsWindowVisible(state.popup)) {
        /* The focus fell to nobody as that window closed. */
        state.popup = NULL;
        SetForegroundWindow(full_screen_window);
    } else if (++state.polls_away >= POLLS_BEFORE_LEAVING) {
        tell_program(false);
    }
    return false;
}

bool player_has_left(void)
{
    return !state.is_active;
}
