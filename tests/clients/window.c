#include "client.h"
#include "programs/common/pixel_format.h"

POINT window_corner = {16, 8};

struct window create_bare_window(int width, int height)
{
    const WNDCLASSA class = {.lpfnWndProc = DefWindowProcA, .lpszClassName = "client"};
    RegisterClassA(&class);

    struct window window = {0};
    window.handle = CreateWindowA("client", "client", WS_POPUP, window_corner.x, window_corner.y,
                                  width, height, NULL, NULL, NULL, NULL);
    if (!window.handle)
        REQUIRE(window.handle != NULL);
    /* With no window manager, Wine waits two seconds whenever an active window closes. */
    ShowWindow(window.handle, SW_SHOWNA);
    window.dc = GetDC(window.handle);
    pump_messages();
    return window;
}

static int choose_multisampled_format(HDC dc, int samples)
{
    const int wanted[][2] = {
        {WGL_DRAW_TO_WINDOW_ARB, 1}, {WGL_COLOR_BITS_ARB, 32},   {WGL_ALPHA_BITS_ARB, 8},
        {WGL_DEPTH_BITS_ARB, 24},    {WGL_STENCIL_BITS_ARB, 8},  {WGL_DOUBLE_BUFFER_ARB, 1},
        {WGL_SAMPLE_BUFFERS_ARB, 1}, {WGL_SAMPLES_ARB, samples}, {0, 0},
    };
    int format = 0;
    UINT count = 0;
    wglChoosePixelFormatARB(dc, wanted[0], NULL, 1, &format, &count);
    return count ? format : 0;
}

static struct window start_context(struct window window, int format)
{
    if (!SetPixelFormat(window.dc, format, NULL))
        REQUIRE(!"SetPixelFormat succeeds");
    window.context = wglCreateContext(window.dc);
    if (!wglMakeCurrent(window.dc, window.context))
        REQUIRE(!"wglMakeCurrent succeeds");
    load_extensions();
    return window;
}

struct window open_window_of(int width, int height, int samples)
{
    if (samples && !wglChoosePixelFormatARB) {
        struct window probe = create_bare_window(1, 1);
        probe = start_context(probe, ChoosePixelFormat(probe.dc, &game_pixel_format));
        close_window(&probe);
    }
    struct window window = create_bare_window(width, height);
    return start_context(window, samples ? choose_multisampled_format(window.dc, samples)
                                         : ChoosePixelFormat(window.dc, &game_pixel_format));
}

struct window open_window(void)
{
    return open_window_of(WINDOW_WIDTH, WINDOW_HEIGHT, 0);
}

void close_window(struct window *window)
{
    wglMakeCurrent(NULL, NULL);
    wglDeleteContext(window->context);
    ReleaseDC(window->handle, window->dc);
    DestroyWindow(window->handle);
    *window = (struct window){0};
}

/* With no window manager, Wine 11 stops showing a window that is activated. */
void move_window(const struct window *window, int left)
{
    SetWindowPos(window->handle, NULL, left, 8, 0, 0, SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE);
}

void pump_messages(void)
{
    MSG message;
    while (PeekMessageA(&message, NULL, 0, 0, PM_REMOVE))
        DispatchMessageA(&message);
}
