#include "display/window_calls.h"

#include "display/focus.h"
#include "display/full_screen.h"
#include "display/jobs.h"
#include "display/modes.h"
#include "display/movies.h"
#include "frame/virtual_window.h"

static struct {
    __typeof__(CreateWindowExA) *create;
    __typeof__(SetWindowPos) *place;
    __typeof__(ShowWindow) *show;
    __typeof__(GetWindowInfo) *get_info;
} original;

/* Set in a thread whose last window could not be made. */
static DWORD failure_slot;

bool window_calls_prepare(void)
{
    failure_slot = TlsAlloc();
    return failure_slot != TLS_OUT_OF_INDEXES;
}

static bool is_own_threads(HWND window)
{
    return GetWindowThreadProcessId(window, NULL) == GetCurrentThreadId();
}

static bool is_virtual(HWND window)
{
    struct window_layout layout;

    return virtual_window_find(window, &layout);
}

static bool is_borderless(HWND window)
{
    return !(GetWindowLongW(window, GWL_STYLE) & (WS_CHILD | WS_CAPTION | WS_THICKFRAME));
}

static bool is_movie_window(HWND window)
{
    HWND owner = GetWindow(window, GW_OWNER);

    return is_virtual(owner) && !is_own_threads(owner) && is_borderless(window);
}

/* A pop-up that another thread puts over the program's window is not the one that it draws to. */
static bool covers_mode(HWND window, int x, int y, SIZE size)
{
    SIZE mode;

    return full_screen_mode(&mode) && !x && !y && size.cx == mode.cx && size.cy == mode.cy &&
           is_borderless(window) && is_own_threads(window) && this_thread_set_mode();
}

static BOOL WINAPI place_window(HWND window, HWND after, int x, int y, int width, int height,
                                UINT flags)
{
    SIZE size = {width, height}, mode;

    if (!(flags & SWP_NOSIZE)) {
        if (covers_mode(window, x, y, size))
            size = full_screen_adopt(window, size);
        else if (is_own_threads(window) && !(full_screen_mode(&mode) && is_borderless(window)))
            full_screen_release(window);
    }
    /* So that the window which the player turns to can cover it. */
    if (after == HWND_TOPMOST && is_virtual(window))
        after = HWND_TOP;
    return original.place(window, after, x, y, size.cx, size.cy, flags);
}

/* With no mode to undo, the window can stay when the player leaves. Some window managers cannot
 * minimise it, and Wine would then never let it have the focus again. */
static BOOL WINAPI show_window(HWND window, int command)
{
    const bool minimizes = command == SW_MINIMIZE || command == SW_SHOWMINIMIZED ||
                           command == SW_SHOWMINNOACTIVE || command == SW_FORCEMINIMIZE;

    if (minimizes && is_virtual(window) && player_has_left())
        return IsWindowVisible(window);
    return original.show(window, command);
}

static HWND WINAPI create_window(DWORD extended_style, const char *class_name, const char *title,
                                 DWORD style, int x, int y, int width, int height, HWND parent,
                                 HMENU menu, HINSTANCE instance, void *argument)
{
    HWND window = original.create(extended_style, class_name, title, style, x, y, width, height,
                                  parent, menu, instance, argument);

    TlsSetValue(failure_slot, window ? NULL : &failure_slot);
    if (window && is_movie_window(window)) {
        /* The game blackens only the size that it believes in. */
        paint_black(GetWindow(window, GW_OWNER));
        movies_adopt_window(window);
    } else if (window && covers_mode(window, x, y, (SIZE){width, height})) {
        const SIZE size = full_screen_adopt(window, (SIZE){width, height});
        if (is_virtual(window))
            SetWindowPos(window, HWND_NOTOPMOST, 0, 0, size.cx, size.cy, SWP_NOACTIVATE);
    }
    return window;
}

/* At a restart a thread of the game's fails to make a cover for the desktop, and then paints
 * 1600x1200 black on the screen itself, into any second monitor. It gives up if this call fails. */
static bool is_cover_thread(HWND window)
{
    SIZE mode;

    return full_screen_mode(&mode) && display_jobs() & JOB_MODES && TlsGetValue(failure_slot) &&
           !is_own_threads(window);
}

static BOOL WINAPI get_window_info(HWND window, WINDOWINFO *info)
{
    if (is_cover_thread(window) || !original.get_info(window, info))
        return FALSE;
    movies_adjust_window_info(window, info);
    return TRUE;
}

const struct import_hook window_hooks[] = {
    {"user32.dll", "CreateWindowExA", create_window, &original.create},
    {"user32.dll", "SetWindowPos", place_window, &original.place},
    {"user32.dll", "ShowWindow", show_window, &original.show},
    {"user32.dll", "GetWindowInfo", get_window_info, &original.get_info},
    {0},
};
