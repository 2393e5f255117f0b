#include "loads.h"
#include "programs/common/pixel_format.h"

static HDC dc;

void open_window(int width, int height)
{
    dc = GetDC(CreateWindowA("static", "bench", WS_POPUP | WS_VISIBLE, 0, 0, width, height, NULL,
                             NULL, NULL, NULL));
    if (!SetPixelFormat(dc, ChoosePixelFormat(dc, &game_pixel_format), &game_pixel_format) ||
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
