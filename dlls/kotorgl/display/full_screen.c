#include "display/full_screen.h"

#include "base/log.h"
#include "display/cursor.h"
#include "display/focus.h"
#include "display/jobs.h"
#include "display/modes.h"
#include "display/movies.h"
#include "display/pointer.h"
#include "display/subclass.h"
#include "frame/virtual_window.h"

/* Any number that the program's own timers do not have. */
enum { FOCUS_TIMER = 0x6b676c };

/* At a restart the game has two for a while, and this is the new one. */
static _Atomic(HWND) newest, last_swapped;
static bool has_taken_focus_over;

static bool is_same_size(SIZE a, SIZE b)
{
    return a.cx == b.cx && a.cy == b.cy;
}

static void set_layout(HWND window, SIZE mode, SIZE screen)
{
    static SIZE logged_mode, logged_screen;
    const RECT picture = fit_rectangle(mode, screen);

    virtual_window_add(window, mode, screen);
    if (window == newest)
        cursor_set_scale((float)(picture.bottom - picture.top) / mode.cy);
    if (!is_same_size(mode, logged_mode) || !is_same_size(screen, logged_screen))
        log_line(LOG_INFO, "display: %ldx%ld is shown at %ldx%ld on a screen of %ldx%ld", mode.cx,
                 mode.cy, picture.right - picture.left, picture.bottom - picture.top, screen.cx,
                 screen.cy);
    logged_mode = mode;
    logged_screen = screen;
}

/* The window manager may put it on another monitor. */
static void follow_size(HWND window, const struct window_layout *layout)
{
    RECT client;

    if (!IsIconic(window) && GetClientRect(window, &client) && !IsRectEmpty(&client) &&
        !is_same_size((SIZE){client.right, client.bottom}, layout->screen))
        set_layout(window, layout->mode, (SIZE){client.right, client.bottom});
}

/* As when a Steam Deck is docked. */
static void cover_monitor(HWND window)
{
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    const RECT *area = &monitor.rcMonitor;

    if (!IsIconic(window) &&
        GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY), &monitor))
        SetWindowPos(window, NULL, area->left, area->top, area->right - area->left,
                     area->bottom - area->top, SWP_NOZORDER | SWP_NOACTIVATE);
}

void paint_black(HWND window)
{
    HDC dc = GetDC(window);
    RECT client;

    GetClientRect(window, &client);
    PatBlt(dc, 0, 0, client.right, client.bottom, BLACKNESS);
    ReleaseDC(window, dc);
}

static LRESULT handle_virtual_message(HWND window, const struct window_layout *layout, UINT message,
                                      WPARAM wparam, LPARAM lparam)
{
    if (movie_takes_key(message, wparam, lparam) ||
        !pointer_map_message(layout, message, &wparam, &lparam))
        return 0;
    if (message == WM_WINDOWPOSCHANGED)
        follow_size(window, layout);
    if (message == WM_DISPLAYCHANGE)
        cover_monitor(window);
    if (message == WM_ERASEBKGND) {
        if (window != last_swapped || movie_is_showing())
            paint_black(window);
        return TRUE;
    }
    /* Some window managers call a window of the screen's size maximised, and at that the game
     * would restart, again and again. */
    if (message == WM_SIZE && wparam != SIZE_MINIMIZED) {
        wparam = SIZE_RESTORED;
        lparam = MAKELPARAM(layout->mode.cx, layout->mode.cy);
    }
    return pass_to_program(window, message, wparam, lparam);
}

/* It stays so between two windows, and while the player is away. */
static bool is_full_screen(void)
{
    SIZE mode;

    has_taken_focus_over &= newest || full_screen_mode(&mode);
    return has_taken_focus_over;
}

static void follow_focus(HWND window)
{
    const bool had_left = player_has_left(), has_focus = focus_poll(window);

    pointer_confine(has_focus && display_jobs() & JOB_MODES ? window : NULL);
    if (player_has_left() && !had_left)
        movies_note_leaving();
}

static LRESULT CALLBACK handle_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    struct window_layout layout;

    if (message == WM_ACTIVATEAPP && is_full_screen()) {
        focus_note_activation(wparam);
        return 0;
    }
    if (message == WM_TIMER && wparam == FOCUS_TIMER) {
        if (window == newest)
            follow_focus(window);
        return 0;
    }
    if (message == WM_NCDESTROY)
        full_screen_release(window);
    if (virtual_window_find(window, &layout))
        return handle_virtual_message(window, &layout, message, wparam, lparam);
    return pass_to_program(window, message, wparam, lparam);
}

/* The game's hidden window has the same procedure, and acts on the focus too. */
static BOOL CALLBACK subclass_if_alike(HWND window, LPARAM procedure)
{
    if (GetClassLongPtrA(window, GCLP_WNDPROC) == (ULONG_PTR)procedure)
        subclass_window(window, handle_message);
    return TRUE;
}

SIZE full_screen_adopt(HWND window, SIZE mode)
{
    if (!is_full_screen())
        focus_take_over();
    has_taken_focus_over = true;
    newest = window;
    EnumThreadWindows(GetCurrentThreadId(), subclass_if_alike,
                      GetClassLongPtrA(window, GCLP_WNDPROC));
    SetTimer(window, FOCUS_TIMER, FOCUS_POLL_MILLISECONDS, NULL);
    if (!(display_jobs() & JOB_MODES))
        return mode;

    const SIZE screen = screen_size();
    set_layout(window, mode, screen);
    return screen;
}

void full_screen_release(HWND window)
{
    virtual_window_remove(window);
    if (window != newest)
        return;
    newest = NULL;
    KillTimer(window, FOCUS_TIMER);
    cursor_set_scale(1);
    pointer_confine(NULL);
}

void full_screen_note_swap(HWND window)
{
    last_swapped = window;
}
