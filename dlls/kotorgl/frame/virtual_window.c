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

static LONG margin(LONG screen, double content)
{
    return min((LONG)((screen - content) / 2 + 0.5), (screen - 1) / 2);
}

/* The two margins are equal, so that the picture has the same centre as a wide world around it. */
RECT fit_rectangle(SIZE content, SIZE screen)
{
    POINT corner = {0, 0};

    if ((LONGLONG)content.cx * screen.cy < (LONGLONG)content.cy * screen.cx)
        corner.x = margin(screen.cx, (double)content.cx * screen.cy / content.cy);
    else if (content.cx > 0)
        corner.y = margin(screen.cy, (double)content.cy * screen.cx / content.cx);
    return (RECT){corner.x, corner.y, screen.cx - corner.x, screen.cy - corner.y};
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
