#include "virtual.h"

#include <math.h>

SIZE screen_size;
RECT picture_area;

static SIZE mode, shown_size;
static HBITMAP bitmap;
static const RGBQUAD *pixels;

struct window open_virtual_window(int width, int height, int samples)
{
    DEVMODEA wanted = {.dmSize = sizeof wanted,
                       .dmFields = DM_PELSWIDTH | DM_PELSHEIGHT,
                       .dmPelsWidth = width,
                       .dmPelsHeight = height};
    RECT desktop;

    GetWindowRect(GetDesktopWindow(), &desktop);
    screen_size = (SIZE){desktop.right, desktop.bottom};
    mode = (SIZE){width, height};

    const double scale = fmin((double)screen_size.cx / width, (double)screen_size.cy / height);
    const int left = lround((screen_size.cx - width * scale) / 2);
    const int bottom = lround((screen_size.cy - height * scale) / 2);
    picture_area = (RECT){left, bottom, screen_size.cx - left, screen_size.cy - bottom};

    REQUIRE(ChangeDisplaySettingsA(&wanted, CDS_FULLSCREEN) == DISP_CHANGE_SUCCESSFUL);
    window_corner = (POINT){0, 0};
    const struct window window = open_window_of(width, height, samples);
    glMatrixMode(GL_PROJECTION);
    glOrtho(0, width, 0, height, -1, 1);
    glMatrixMode(GL_MODELVIEW);
    return window;
}

void show(const struct window *window)
{
    POINT corner = {0, 0};
    RECT client;

    SwapBuffers(window->dc);
    glFinish();
    GetClientRect(window->handle, &client);
    MapWindowPoints(window->handle, HWND_DESKTOP, &corner, 1);
    shown_size = (SIZE){client.right, client.bottom};

    const BITMAPINFO info = {.bmiHeader = {.biSize = sizeof info.bmiHeader,
                                           .biWidth = client.right,
                                           .biHeight = client.bottom,
                                           .biPlanes = 1,
                                           .biBitCount = 32}};
    HDC screen = GetDC(NULL), memory = CreateCompatibleDC(screen);
    DeleteObject(bitmap);
    bitmap = CreateDIBSection(screen, &info, DIB_RGB_COLORS, (void **)&pixels, NULL, 0);
    SelectObject(memory, bitmap);
    REQUIRE(BitBlt(memory, 0, 0, client.right, client.bottom, screen, corner.x, corner.y, SRCCOPY));
    DeleteDC(memory);
    ReleaseDC(NULL, screen);
}

struct color screen_at(int x, int y)
{
    const RGBQUAD pixel = pixels[y * shown_size.cx + x];
    return (struct color){pixel.rgbRed, pixel.rgbGreen, pixel.rgbBlue, 255};
}

int screen_x(double x)
{
    return picture_area.left + floor(x * (picture_area.right - picture_area.left) / mode.cx + 0.5);
}

int screen_y(double y)
{
    return picture_area.top + floor(y * (picture_area.bottom - picture_area.top) / mode.cy + 0.5);
}

RECT bounds_on_screen(struct color color)
{
    RECT bounds = {shown_size.cx, shown_size.cy, 0, 0};

    for (int y = 0; y < shown_size.cy; y++) {
        for (int x = 0; x < shown_size.cx; x++) {
            if (color_distance(screen_at(x, y), color) <= 1)
                bounds = (RECT){min(bounds.left, x), min(bounds.top, y), max(bounds.right, x + 1),
                                y + 1};
        }
    }
    return bounds.right ? bounds : (RECT){0};
}

void check_bounds(struct color color, RECT expected, const char *file, int line)
{
    const RECT found = bounds_on_screen(color);

    check_that(EqualRect(&found, &expected), file, line,
               "the colour reaches from %ld,%ld to %ld,%ld, not from %ld,%ld to %ld,%ld",
               found.left, found.top, found.right, found.bottom, expected.left, expected.top,
               expected.right, expected.bottom);
}
