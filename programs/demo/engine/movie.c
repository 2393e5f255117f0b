#include "movie.h"

#include <stdatomic.h>

#include "bink.h"
#include "events.h"
#include "fail.h"
#include "options.h"
#include "window.h"

#define MAY_STRETCH_AND_SHRINK 0x5d000000u
#define NO_THREADED_READING 0x08000000u

enum { STACK_SIZE = 32 * 1024, FRAME_MILLISECONDS = 33 };

static HANDLE start_event;
static atomic_bool is_playing, is_skipped, needs_fitting;

static LRESULT CALLBACK handle_movie_message(HWND window, UINT message, WPARAM wparam,
                                             LPARAM lparam)
{
    if ((message == WM_KEYDOWN && (wparam == VK_ESCAPE || wparam == VK_SPACE)) ||
        message == WM_LBUTTONDOWN || (message == WM_ACTIVATEAPP && !wparam))
        is_skipped = true;
    return DefWindowProcA(window, message, wparam, lparam);
}

static RECT render_area(void)
{
    WINDOWINFO info = {.cbSize = sizeof info};
    GetWindowInfo(render_window, &info);
    return info.rcClient;
}

/* By the width alone, so a 4:3 movie overflows a wide window. */
static void fit(HWND window, const struct bink *bink, struct bink_buffer *buffer)
{
    const RECT area = render_area();
    const int width = area.right - area.left, height = MulDiv(bink->height, width, bink->width);

    MoveWindow(window, area.left, area.top, width, area.bottom - area.top, FALSE);
    if (width != (int)bink->width)
        bink_buffer_set_scale(buffer, width, height);
    bink_buffer_set_offset(buffer, 0, (area.bottom - area.top - height) / 2);
}

static void show_frames(HWND window, struct bink *bink, struct bink_buffer *buffer)
{
    while (bink->frame != bink->frame_count && !is_skipped) {
        if (atomic_exchange(&needs_fitting, false))
            fit(window, bink, buffer);
        bink_copy(bink, buffer->pixels, buffer->pitch, buffer->height, 0, 0, buffer->format);
        bink_buffer_blit(buffer, bink->rectangles, bink_get_rects(bink, buffer->format));
        bink_next_frame(bink);
        Sleep(FRAME_MILLISECONDS);
        for (MSG message; PeekMessageA(&message, NULL, 0, 0, PM_REMOVE);)
            DispatchMessageA(&message);
    }
}

static void play(void)
{
    const RECT area = render_area();
    HWND window = CreateWindowExA(0, "SWMovieWindow", "SW Movie Player Window", WS_POPUP, area.left,
                                  area.top, area.right - area.left, area.bottom - area.top,
                                  render_window, NULL, GetModuleHandleA(NULL), NULL);
    SetWindowPos(window, HWND_TOPMOST, area.left, area.top, 0, 0,
                 SWP_NOSIZE | SWP_FRAMECHANGED | SWP_NOCOPYBITS);
    SetCapture(window);

    struct bink *bink = bink_open(&options.film, NO_THREADED_READING);
    struct bink_buffer *buffer =
        bink ? bink_buffer_open(window, bink->width, bink->height, MAY_STRETCH_AND_SHRINK) : NULL;
    if (!buffer)
        fail(STATUS_FAILED, "cannot open a movie");
    fit(window, bink, buffer);

    HDC dc = GetDC(render_window);
    PatBlt(dc, 0, 0, options.width, options.height, BLACKNESS);
    ReleaseDC(render_window, dc);
    ShowWindow(window, SW_SHOW);
    SetForegroundWindow(window);

    print_event("movie began");
    show_frames(window, bink, buffer);
    print_event(is_skipped ? "movie was skipped" : "movie ended");
    bink_close(bink);
    bink_buffer_close(buffer);
    DestroyWindow(window);
}

static DWORD WINAPI serve_movies(void *unused)
{
    (void)unused;
    /* With no brush, nothing paints the bars beside a movie. */
    RegisterClassA(&(WNDCLASSA){.lpfnWndProc = handle_movie_message,
                                .hInstance = GetModuleHandleA(NULL),
                                .lpszClassName = "SWMovieWindow"});
    while (WaitForSingleObject(start_event, INFINITE) == WAIT_OBJECT_0) {
        play();
        is_playing = false;
    }
    return 0;
}

void start_movie(void)
{
    if (!start_event) {
        start_event = CreateEventA(NULL, FALSE, FALSE, NULL);
        CloseHandle(CreateThread(NULL, STACK_SIZE, serve_movies, NULL, 0, NULL));
    }
    is_skipped = needs_fitting = false;
    is_playing = true;
    SetEvent(start_event);
}

bool movie_is_playing(void)
{
    return is_playing;
}

void refit_movie(void)
{
    needs_fitting = true;
}
