#include "window.h"

#include <math.h>

#include "events.h"
#include "extensions.h"
#include "fail.h"
#include "messages.h"
#include "options.h"
#include "programs/common/pixel_format.h"

HWND hidden_window, render_window;
bool has_focus, is_full_screen;
static HDC window_dc;
static HGLRC context;

/* With --frames, the window takes the game's full-screen style and not the focus. Wine then leaves
 * the window manager out of it; where there is none, it would wait two seconds for each window. */
static DWORD window_style(void)
{
    return (options.frames && !options.fullscreen ? WS_POPUP : WS_OVERLAPPEDWINDOW) |
           WS_CLIPCHILDREN;
}

POINT framed_size(void)
{
    RECT frame = {0, 0, options.width, options.height};
    AdjustWindowRect(&frame, window_style(), FALSE);
    return (POINT){frame.right - frame.left, frame.bottom - frame.top};
}

/* The class has no CS_OWNDC, so each GetDC may give another handle. */
static HWND create_window(const char *class_name, WNDPROC procedure, DWORD extended_style)
{
    RegisterClassA(&(WNDCLASSA){.style = CS_DBLCLKS | CS_HREDRAW | CS_VREDRAW,
                                .lpfnWndProc = procedure,
                                .hInstance = GetModuleHandleA(NULL),
                                .lpszClassName = class_name});
    const POINT corner = options.fullscreen ? (POINT){CW_USEDEFAULT, 0} : (POINT){0, 0};
    const POINT size = options.fullscreen ? corner : framed_size();
    HWND window = CreateWindowExA(extended_style, class_name, "kotorgl: a stand-in for the game",
                                  window_style(), corner.x, corner.y, size.x, size.y, NULL, NULL,
                                  GetModuleHandleA(NULL), NULL);
    if (!window)
        fail(STATUS_FAILED, "cannot create a window: is there a display?");
    return window;
}

void open_hidden_window(void)
{
    MONITORINFO monitor = {.cbSize = sizeof monitor};

    hidden_window = create_window("Exo Window", handle_message, WS_EX_TOOLWINDOW);
    GetMonitorInfoA(MonitorFromWindow(hidden_window, MONITOR_DEFAULTTOPRIMARY), &monitor);
    if (options.fullscreen && !(monitor.dwFlags & MONITORINFOF_PRIMARY))
        fail(STATUS_FAILED, "the hidden window is not on the primary monitor");
}

/* Without the very mode that it wants, the game makes a framed window. */
static void show_in_mode(struct mode mode)
{
    RECT area = {0, 0, mode.width, mode.height};

    is_full_screen = enter_mode(mode);
    const DWORD style = is_full_screen ? WS_POPUP | WS_CLIPCHILDREN : window_style();
    SetWindowLongA(render_window, GWL_STYLE, style);
    AdjustWindowRect(&area, style, FALSE);
    SetWindowPos(render_window, is_full_screen ? HWND_TOPMOST : HWND_NOTOPMOST, 0, 0,
                 area.right - area.left, area.bottom - area.top, SWP_FRAMECHANGED | SWP_NOCOPYBITS);
    SendMessageA(render_window, WM_SIZE, SIZE_RESTORED, MAKELPARAM(mode.width, mode.height));
    ShowWindow(render_window, SW_SHOW);
}

static void set_plain_format(HDC dc, int alpha_bits)
{
    PIXELFORMATDESCRIPTOR descriptor = game_pixel_format;
    descriptor.cAlphaBits = alpha_bits;
    int format = ChoosePixelFormat(dc, &descriptor);
    if (!format || !SetPixelFormat(dc, format, NULL))
        fail(STATUS_FAILED, "the display has no OpenGL pixel format");
    DescribePixelFormat(dc, format, sizeof descriptor, &descriptor);
}

/* No context is current here: the pointers are those of one that has been deleted. */
static void set_multisample_format(HDC dc)
{
    const int wanted[][2] = {
        {WGL_DRAW_TO_WINDOW_ARB, TRUE}, {WGL_ACCELERATION_ARB, WGL_FULL_ACCELERATION_ARB},
        {WGL_COLOR_BITS_ARB, 32},       {WGL_ALPHA_BITS_ARB, 8},
        {WGL_DEPTH_BITS_ARB, 24},       {WGL_DOUBLE_BUFFER_ARB, TRUE},
        {WGL_SAMPLE_BUFFERS_ARB, 1},    {WGL_SAMPLES_ARB, options.samples},
        {WGL_STENCIL_BITS_ARB, 8},      {0},
    };
    int format = 0, samples = 0;
    UINT count = 0;
    if (gates.multisample && wglChoosePixelFormatARB(dc, *wanted, NULL, 1, &format, &count) &&
        count)
        wglGetPixelFormatAttribivARB(dc, format, 0, 1, &(int){WGL_SAMPLES_ARB}, &samples);

    /* The game's descriptor is uninitialised. */
    PIXELFORMATDESCRIPTOR rubbish;
    memset(&rubbish, 0xcd, sizeof rubbish);
    if (samples != options.samples || !SetPixelFormat(dc, format, &rubbish))
        fail(STATUS_FAILED, "the driver has no pixel format with %d samples", options.samples);
}

static HGLRC enter_new_context(HDC dc)
{
    HGLRC created = wglCreateContext(dc);
    if (!created || !wglMakeCurrent(dc, created))
        fail(STATUS_FAILED, "cannot create an OpenGL context (error %lu)", GetLastError());
    return created;
}

void probe_driver(void)
{
    HWND window = create_window("Test GL Window", DefWindowProcA, 0);
    HDC dc = GetDC(window);
    set_plain_format(dc, 0);
    HGLRC probe = enter_new_context(dc);
    probe_extensions();
    wglDeleteContext(probe); /* while it is current */
    ReleaseDC(window, dc);
    DestroyWindow(window);
}

void open_window_and_context(struct mode mode)
{
    render_window = create_window("Render Window", handle_message, 0);
    if (options.fullscreen)
        show_in_mode(mode);
    else
        ShowWindow(render_window, options.frames ? SW_SHOWNOACTIVATE : SW_SHOW);
    window_dc = GetDC(render_window);
    if (options.samples && !is_movie_mode(mode))
        set_multisample_format(window_dc);
    else
        set_plain_format(window_dc, 8);
    context = enter_new_context(window_dc);
}

void close_context(void)
{
    ReleaseDC(render_window, window_dc); /* while it is current */
    wglMakeCurrent(NULL, NULL);
    wglDeleteContext(context);
}

void close_window(void)
{
    if (is_full_screen) {
        leave_mode();
        print_event("desktop mode");
    }
    is_full_screen = false;
    DestroyWindow(render_window);
}

void swap_buffers(void)
{
    HDC dc = GetDC(render_window);
    SwapBuffers(dc);
    ReleaseDC(render_window, dc);
}

void set_gamma(double exponent)
{
    /* Only the high byte is the curve; the low one is the index. */
    WORD ramp[3][256];
    for (int i = 0; i < 256; i++)
        ramp[0][i] = ramp[1][i] = ramp[2][i] = 256 * (int)(255 * pow(i / 255.0, exponent)) + i;

    /* The game ignores the result and never releases this DC. */
    SetDeviceGammaRamp(GetDC(render_window), ramp);
}

void set_brightness(int brightness)
{
    set_gamma(2 - 0.0177 * brightness);
}
