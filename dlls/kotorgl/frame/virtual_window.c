#include "frame/virtual_window.h"

/* The game has two for a moment, when it goes from one full-screen mode to another. */
enum { MAX_VIRTUAL_WINDOWS = 8 };

volatile bool picture_is_wide;

static SRWLOCK lock = SRWLOCK_INIT;
/* The newest is first. */
static struct virtual_window {
    HWND window;
    struct window_layout layout;
} windows[MAX_VIRTUAL_WINDOWS];

RECT fit_rectangle(SIZE content, SIZE screen)
{
    SIZE size = screen;

    if ((LONGLONG)content.cx * screen.cy < (LONGLONG)content.cy * screen.cx)
        size.cx = max(1, MulDiv(content.cx, screen.cy, content.cy));
    else if (content.cx > 0)
        size.cy = max(1, MulDiv(content.cy, screen.cx, content.cx));

    const POINT corner = {(screen.cx - size.cx) / 2, (screen.cy - size.cy) / 2};
    return (RECT){corner.x, corner.y, corner.x + size.cx, corner.y + size.cy};
}

/* The oldest row, if the window has none. */
static size_t row_of(HWND window)
{
    size_t row = 0;

    while (row < MAX_VIRTUAL_WINDOWS - 1 && windows[row].window != window)
        row++;
    return row;
}

void virtual_window_add(HWND window, SIZE mode, SIZE screen)
{
    AcquireSRWLockExclusive(&lock);
    for (size_t row = row_of(window); row; row--)
        windows[row] = windows[row - 1];
    windows[0] = (struct virtual_window){window, {mode, screen, fit_rectangle(mode, screen)}};
    ReleaseSRWLockExclusive(&lock);
}

void virtual_window_remove(HWND window)
{
    AcquireSRWLockExclusive(&lock);
    size_t row = row_of(window);
    if (windows[row].window == window) {
        for (; row < MAX_VIRTUAL_WINDOWS - 1; row++)
            windows[row] = windows[row + 1];
        windows[row].window = NULL;
    }
    ReleaseSRWLockExclusive(&lock);
}

bool virtual_window_find(HWND window, struct window_layout *layout)
{
    AcquireSRWLockShared(&lock);
    const struct virtual_window *found = &windows[row_of(window)];
    const bool is_virtual = window && found->window == window;
    if (is_virtual)
        *layout = found->layout;
    ReleaseSRWLockShared(&lock);
    return is_virtual;
}
