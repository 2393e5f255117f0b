#include "picture.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_image_write.h>

#include "engine/extensions.h"
#include "engine/window.h"
#include "fail.h"
#include "options.h"

/* Both sources give rows from the bottom up. A multiple of four pixels needs no padding. */
static int padded(int width)
{
    return (width + 3) & ~3;
}

static bool write_and_free(const char *path, unsigned char *rgb, int width, int height)
{
    stbi_flip_vertically_on_write(true);
    bool written = stbi_write_png(path, width, height, 3, rgb, 3 * padded(width));
    if (!written)
        fprintf(stderr, "kotorgl-demo: cannot write '%s': %s\n", path, strerror(errno));
    free(rgb);
    return written;
}

bool save_screenshot(const char *path)
{
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    if (viewport[2] != options.width || viewport[3] != options.height)
        fail(STATUS_FAILED, "the viewport is %dx%d, not the window", viewport[2], viewport[3]);

    unsigned char *rgb = resize(NULL, 3 * padded(options.width) * options.height);
    glReadPixels(0, 0, padded(options.width), options.height, GL_RGB, GL_UNSIGNED_BYTE, rgb);
    return write_and_free(path, rgb, options.width, options.height);
}

/* Reads from the screen if the source is NULL. Returns NULL if that fails, or gives only black. */
static unsigned char *read_pixels(HWND source, int width, int height)
{
    BITMAPINFO info = {.bmiHeader = {.biSize = sizeof info.bmiHeader,
                                     .biWidth = padded(width),
                                     .biHeight = height,
                                     .biPlanes = 1,
                                     .biBitCount = 24}};
    POINT corner = {0, 0};
    MapWindowPoints(render_window, source, &corner, 1);

    const int size = 3 * padded(width) * height;
    unsigned char *bgr = NULL, *rgb = resize(NULL, size), all_bits = 0;
    HDC from = GetDC(source), memory = CreateCompatibleDC(from);
    HBITMAP bitmap = CreateDIBSection(from, &info, DIB_RGB_COLORS, (void **)&bgr, NULL, 0);
    SelectObject(memory, bitmap);
    if (bgr && BitBlt(memory, 0, 0, width, height, from, corner.x, corner.y, SRCCOPY)) {
        for (int i = 0; i < size; i++)
            all_bits |= rgb[i] = bgr[i + 2 - 2 * (i % 3)];
    }
    DeleteDC(memory);
    DeleteObject(bitmap);
    ReleaseDC(source, from);
    if (all_bits)
        return rgb;
    free(rgb);
    return NULL;
}

bool save_capture(const char *path)
{
    /* Under a virtual display the window is larger than the size that was asked for. */
    RECT client = {0};
    GetClientRect(render_window, &client);
    glFinish();

    /* Xwayland's screen is black: only each window has its pixels. */
    unsigned char *rgb = read_pixels(NULL, client.right, client.bottom);
    if (!rgb)
        rgb = read_pixels(render_window, client.right, client.bottom);
    if (!rgb)
        fail(STATUS_FAILED, "this display gives no picture back; use --screenshot instead");
    return write_and_free(path, rgb, client.right, client.bottom);
}
