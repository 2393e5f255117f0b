#include "loads.h"

static HDC dc;

void open_window(int width, int height)
{
    const PIXELFORMATDESCRIPTOR format = {
        .nSize = sizeof format,
        .nVersion = 1,
        .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER,
        .cColorBits = 32,
        .cAlphaBits = 8,
        .cDepthBits = 24,
        .cStencilBits = 8,
    };

    dc = GetDC(CreateWindowA("static", "bench", WS_POPUP | WS_VISIBLE, 0, 0, width, height, NULL,
                             NULL, NULL, NULL));
    if (!SetPixelFormat(dc, ChoosePixelFormat(dc, &format), &format) ||
        !wglMakeCurrent(dc, wglCreateContext(dc)))
        give_up("no OpenGL context");
}

any_function find_function(const char *name)
{
    PROC function = wglGetProcAddress(name);
    if (!function)
        give_up(name);
    return (any_function)function;
}

void swap_buffers(void)
{
    SwapBuffers(dc);
}

void darken_screen(void)
{
    WORD ramp[3][256];

    for (int i = 0; i < 256; i++)
        ramp[0][i] = ramp[1][i] = ramp[2][i] = i * 200;
    if (!SetDeviceGammaRamp(dc, ramp))
        give_up("the ramp is refused");
}

double milliseconds(void)
{
    LARGE_INTEGER count, frequency;

    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return 1000.0 * (double)count.QuadPart / (double)frequency.QuadPart;
}
