#include "display/movies.h"

#include "display/jobs.h"
#include "display/subclass.h"
#include "frame/virtual_window.h"

static struct {
    void *(WINAPI *open_buffer)(HWND window, unsigned width, unsigned height, unsigned flags);
    int(WINAPI *set_scale)(void *buffer, unsigned width, unsigned height);
    int(WINAPI *set_offset)(void *buffer, int x, int y);
} bink;

static _Atomic(HWND) movie_window;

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

/* The window's class has no brush. Bink draws only what has changed, so its picture is spared. */
static void paint_bars(HWND window, HDC dc)
{
    RECT client;

    GetClientRect(window, &client);
    SaveDC(dc);
    ExcludeClipRect(dc, movie.area.left, movie.area.top, movie.area.right, movie.area.bottom);
    PatBlt(dc, 0, 0, client.right, client.bottom, BLACKNESS);
    RestoreDC(dc, -1);
}

static LRESULT CALLBACK handle_message(HWND window, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_ERASEBKGND) {
        paint_bars(window, (HDC)wparam);
        return TRUE;
    }
    /* The main thread's windows hear of it, if the player has really left. */
    if (message == WM_ACTIVATEAPP && !wparam)
        return 0;
    if (message == WM_NCDESTROY && window == movie_window) {
        movie = (struct movie){0};
        movie_window = NULL;
    }
    return pass_to_program(window, message, wparam, lparam);
}

void movies_adopt_window(HWND window)
{
    movie = (struct movie){0};
    movie_window = window;
    subclass_window(window, handle_message);
}

bool movie_is_showing(void)
{
    return movie_window;
}

/* No movie of the game's is taller than 4:3, so each fits the width of such an area. */
void movies_adjust_window_info(HWND window, WINDOWINFO *info)
{
    const RECT client = info->rcClient;

    if (can_place_picture() || !has_to_fit(window))
        return;
    info->rcClient =
        fit_rectangle((SIZE){4, 3}, (SIZE){client.right - client.left, client.bottom - client.top});
    OffsetRect(&info->rcClient, client.left, client.top);
    info->rcWindow = info->rcClient;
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
