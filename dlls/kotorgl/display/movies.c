#include "display/movies.h"

#include "display/focus.h"
#include "display/jobs.h"
#include "display/safe_mode.h"
#include "display/subclass.h"
#include "frame/virtual_window.h"

static struct {
    void *(WINAPI *open_buffer)(HWND window, unsigned width, unsigned height, unsigned flags);
    int(WINAPI *set_scale)(void *buffer, unsigned width, unsigned height);
    int(WINAPI *set_offset)(void *buffer, int x, int y);
} bink;

enum { SOUND_MOVIE_TIMER = 0x6b676c };

static _Atomic(HWND) movie_window;
/* From then on the game is running while it shows one, though it has not drawn. */
static _Atomic bool has_shown_movie;

/* Only the movie's thread uses this. */
static struct movie {
    void *buffer; /* NULL unless the layer fits it */
    SIZE size;
    RECT area; /* in its window */
} movie;

static bool can_place_picture(void)
{
    return bink.open_buffer && bink.set_scale && bink.set_offset;
}

/* A mod fits movies to the size that the game believes in, so only if that is the screen's. */
static bool has_to_fit(HWND render_window)
{
    struct window_layout layout;

    return virtual_window_find(render_window, &layout) &&
           (display_jobs() & JOB_MOVIES || layout.mode.cx != layout.screen.cx ||
            layout.mode.cy != layout.screen.cy);
}

/* Without Bink's calls, the game has to be given a 4:3 area. No movie of its is taller. */
static bool needs_narrow_area(HWND render_window)
{
    return !can_place_picture() && has_to_fit(render_window);
}

static RECT narrow_area_in(RECT whole)
{
    RECT area =
        fit_rectangle((SIZE){4, 3}, (SIZE){whole.right - whole.left, whole.bottom - whole.top});

    OffsetRect(&area, whole.left, whole.top);
    return area;
}

static RECT outline_of(HWND window)
{
    RECT whole = {0};

    GetWindowRect(window, &whole);
    OffsetRect(&whole, -whole.left, -whole.top);
    return whole;
}

static void paint_bars(HWND window, HDC dc, RECT spared)
{
    const RECT whole = outline_of(window);

    SaveDC(dc);
    ExcludeClipRect(dc, spared.left, spared.top, spared.right, spared.bottom);
    PatBlt(dc, 0, 0, whole.right, whole.bottom, BLACKNESS);
    RestoreDC(dc, -1);
}

/* The window covers the screen even then, with the bars as its frame. Some window managers keep a
 * smaller one beneath the full-screen window. Returns whether the message has been dealt with. */
static bool keep_bars_as_frame(HWND window, UINT message, LPARAM lparam)
{
    HWND owner = GetWindow(window, GW_OWNER);
    RECT whole;

    if (!needs_narrow_area(owner))
        return false;
    if (message == WM_NCCALCSIZE) {
        *(RECT *)lparam = narrow_area_in(*(RECT *)lparam);
    } else if (message == WM_NCPAINT) {
        HDC dc = GetWindowDC(window);
        paint_bars(window, dc, narrow_area_in(outline_of(window)));
        ReleaseDC(window, dc);
    } else if (!IsIconic(owner) && GetWindowRect(owner, &whole)) {
        WINDOWPOS *place = (WINDOWPOS *)lparam;
        *place = (WINDOWPOS){window,
                             place->hwndInsertAfter,
                             whole.left,
                             whole.top,
                             whole.right - whole.left,
                             whole.bottom - whole.top,
                             place->flags & ~(SWP_NOMOVE | SWP_NOSIZE)};
    }
    return true;
}

static LRESULT CALLBACK handle_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if ((message == WM_WINDOWPOSCHANGING || message == WM_NCCALCSIZE || message == WM_NCPAINT) &&
        keep_bars_as_frame(window, message, lparam))
        return 0;
    /* The window's class has no brush. Bink draws only what has changed, so that is spared. */
    if (message == WM_ERASEBKGND) {
        paint_bars(window, (HDC)wparam, movie.area);
        return TRUE;
    }
    if (message == WM_ACTIVATEAPP && !wparam && !player_has_left())
        return 0;
    if (message == WM_TIMER && wparam == SOUND_MOVIE_TIMER) {
        KillTimer(window, SOUND_MOVIE_TIMER);
        has_shown_movie = true;
        safe_mode_withdraw_start();
        return 0;
    }
    if (message == WM_NCDESTROY && window == movie_window) {
        movie = (struct movie){0};
        movie_window = NULL;
        /* A black screen may follow. */
        safe_mode_begin_start();
    }
    return pass_to_program(window, message, wparam, lparam);
}

void movies_adopt_window(HWND window)
{
    movie = (struct movie){0};
    movie_window = window;
    subclass_window(window, handle_message);
    SetTimer(window, SOUND_MOVIE_TIMER, has_shown_movie ? 0 : SOUND_START_MILLISECONDS, NULL);
}

bool movie_is_showing(void)
{
    return movie_window;
}

void movies_note_leaving(void)
{
    HWND window = movie_window;

    if (window)
        SendNotifyMessageA(window, WM_ACTIVATEAPP, FALSE, 0);
}

bool movie_takes_key(UINT message, WPARAM wparam, LPARAM lparam)
{
    HWND window = movie_window;

    return (message == WM_KEYDOWN || message == WM_KEYUP) && window && IsWindowVisible(window) &&
           PostMessageA(window, message, wparam, lparam);
}

void movies_adjust_window_info(HWND window, WINDOWINFO *info)
{
    if (needs_narrow_area(window))
        info->rcWindow = info->rcClient = narrow_area_in(info->rcClient);
}

static void *WINAPI open_buffer(HWND window, unsigned width, unsigned height, unsigned flags)
{
    void *buffer = bink.open_buffer(window, width, height, flags);

    if (window && window == movie_window && can_place_picture() &&
        has_to_fit(GetWindow(window, GW_OWNER)))
        movie = (struct movie){.buffer = buffer, .size = {width, height}};
    return buffer;
}

/* The game leaves out the first of these calls if the widths are equal, so both make both. */
static int fit_movie(void)
{
    RECT client;

    GetClientRect(movie_window, &client);
    const RECT area = fit_rectangle(movie.size, (SIZE){client.right, client.bottom});
    if (!EqualRect(&area, &movie.area)) {
        movie.area = area;
        bink.set_scale(movie.buffer, area.right - area.left, area.bottom - area.top);
        InvalidateRect(movie_window, NULL, TRUE);
    }
    return bink.set_offset(movie.buffer, area.left, area.top);
}

static int WINAPI set_scale(void *buffer, unsigned width, unsigned height)
{
    return buffer && buffer == movie.buffer ? fit_movie() : bink.set_scale(buffer, width, height);
}

static int WINAPI set_offset(void *buffer, int x, int y)
{
    return buffer && buffer == movie.buffer ? fit_movie() : bink.set_offset(buffer, x, y);
}

const struct import_hook movie_hooks[] = {
    {"binkw32.dll", "_BinkBufferOpen@16", open_buffer, &bink.open_buffer},
    {"binkw32.dll", "_BinkBufferSetScale@12", set_scale, &bink.set_scale},
    {"binkw32.dll", "_BinkBufferSetOffset@12", set_offset, &bink.set_offset},
    {0},
};
