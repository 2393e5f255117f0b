#include "display/pointer.h"

#include <windowsx.h>

#include "display/axis.h"

/* So many frames in a row with the pointer put on one spot mean that it steers, by its travel. */
enum { STEERING_FRAMES = 3 };

/* One place, both ways. It holds only in the layout that it was noted in. */
struct anchor {
    struct window_layout layout;
    POINT real, believed;
};

static struct {
    __typeof__(ClientToScreen) *to_screen;
    __typeof__(ScreenToClient) *to_client;
} original;

static SRWLOCK lock = SRWLOCK_INIT;
static struct {
    struct anchor placed;     /* by the program, last */
    struct anchor look_start; /* where the right button went down */
    unsigned frame, frame_of_placing, frames_on_the_spot;
    bool hides_left_button;
} state;

static struct axis across(const struct window_layout *layout)
{
    return (struct axis){layout->screen.cx, layout->picture.left,
                         layout->picture.right - layout->picture.left, layout->mode.cx, false};
}

static struct axis down(const struct window_layout *layout)
{
    return (struct axis){layout->screen.cy, layout->picture.top,
                         layout->picture.bottom - layout->picture.top, layout->mode.cy, true};
}

static bool holds_in(const struct anchor *anchor, const struct window_layout *layout)
{
    return !memcmp(&anchor->layout, layout, sizeof *layout);
}

static bool is_at(const struct anchor *anchor, const struct window_layout *layout, POINT believed)
{
    return holds_in(anchor, layout) && anchor->believed.x == believed.x &&
           anchor->believed.y == believed.y;
}

static bool is_steering(void)
{
    return state.frames_on_the_spot >= STEERING_FRAMES && state.frame - state.frame_of_placing <= 1;
}

/* A place that the program has set comes back as it was, even where several of its pixels share a
 * real one. Steering is not scaled, which would slow it, and lose the smallest movements. */
static POINT to_program(const struct window_layout *layout, POINT real, bool is_wide)
{
    const struct anchor *placed = &state.placed;
    POINT believed = {axis_to_column(across(layout), real.x, is_wide),
                      axis_to_program(down(layout), real.y)};

    if (!holds_in(placed, layout))
        return believed;
    if (is_steering() || real.x == placed->real.x)
        believed.x = placed->believed.x + real.x - placed->real.x;
    if (is_steering() || real.y == placed->real.y)
        believed.y = placed->believed.y + real.y - placed->real.y;
    return believed;
}

/* After mouse-look the game puts the pointer back, which may be in a bar that it knows nothing of.
 */
static POINT to_real(const struct window_layout *layout, POINT believed)
{
    const POINT real = is_at(&state.look_start, layout, believed)
                           ? state.look_start.real
                           : (POINT){axis_to_screen(across(layout), believed.x),
                                     axis_to_screen(down(layout), believed.y)};

    if (!is_at(&state.placed, layout, believed) || state.frame - state.frame_of_placing > 1)
        state.frames_on_the_spot = 1;
    else if (state.frame != state.frame_of_placing)
        state.frames_on_the_spot++;
    state.frame_of_placing = state.frame;
    state.placed = (struct anchor){*layout, real, believed};
    return real;
}

/* A left click beside the picture would hit whatever lies at its edge. A drag may end there. */
static bool is_hidden_click(const struct window_layout *layout, UINT message, POINT real)
{
    const bool was_hidden = state.hides_left_button;

    if (message == WM_LBUTTONDOWN || message == WM_LBUTTONDBLCLK) {
        state.hides_left_button = !PtInRect(&layout->picture, real) && !is_steering();
        return state.hides_left_button;
    }
    if (message == WM_LBUTTONUP)
        state.hides_left_button = false;
    return message == WM_LBUTTONUP && was_hidden;
}

bool pointer_map_message(const struct window_layout *layout, UINT message, WPARAM *wparam,
                         LPARAM *lparam)
{
    /* The wheel's messages carry a position on the screen. */
    if (message < WM_MOUSEFIRST || message > WM_MOUSELAST || message == WM_MOUSEWHEEL ||
        message == WM_MOUSEHWHEEL)
        return true;
    const POINT real = {GET_X_LPARAM(*lparam), GET_Y_LPARAM(*lparam)};
    const bool is_left_button = message >= WM_LBUTTONDOWN && message <= WM_LBUTTONDBLCLK;

    AcquireSRWLockExclusive(&lock);
    const POINT believed = to_program(layout, real, picture_is_wide && !is_left_button);
    const bool is_hidden = is_hidden_click(layout, message, real);
    if (state.hides_left_button)
        *wparam &= ~MK_LBUTTON;
    if (message == WM_RBUTTONDOWN || message == WM_RBUTTONDBLCLK)
        state.look_start = (struct anchor){*layout, real, believed};
    ReleaseSRWLockExclusive(&lock);

    *lparam = MAKELPARAM(believed.x, believed.y);
    return !is_hidden;
}

void pointer_note_swap(void)
{
    AcquireSRWLockExclusive(&lock);
    state.frame++;
    ReleaseSRWLockExclusive(&lock);
}

void pointer_confine(HWND window)
{
    static bool is_confined;
    RECT wanted, actual;

    if (window && GetSystemMetrics(SM_CMONITORS) > 1 && GetWindowRect(window, &wanted)) {
        /* Wine lets go whenever the focus moves, if only to the movie's window. */
        if (!GetClipCursor(&actual) || !EqualRect(&actual, &wanted))
            ClipCursor(&wanted);
        is_confined = true;
    } else if (is_confined) {
        ClipCursor(NULL);
        is_confined = false;
    }
}

static BOOL WINAPI client_to_screen(HWND window, POINT *point)
{
    struct window_layout layout;

    if (point && virtual_window_find(window, &layout)) {
        AcquireSRWLockExclusive(&lock);
        *point = to_real(&layout, *point);
        ReleaseSRWLockExclusive(&lock);
    }
    return original.to_screen(window, point);
}

static BOOL WINAPI screen_to_client(HWND window, POINT *point)
{
    struct window_layout layout;
    const BOOL result = original.to_client(window, point);

    if (result && virtual_window_find(window, &layout)) {
        AcquireSRWLockExclusive(&lock);
        *point = to_program(&layout, *point, picture_is_wide);
        ReleaseSRWLockExclusive(&lock);
    }
    return result;
}

const struct import_hook pointer_hooks[] = {
    {"user32.dll", "ClientToScreen", client_to_screen, &original.to_screen},
    {"user32.dll", "ScreenToClient", screen_to_client, &original.to_client},
    {0},
};
