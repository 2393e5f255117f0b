#include "bink.h"

#include <stdbool.h>
#include <stdlib.h>

enum { FORMAT_BGRX = 3, PIXEL_SIZE = 4, BAR_WIDTH = 16, WHITE = 0xffffff };

struct bink *WINAPI bink_open(const struct film *film, unsigned flags)
{
    struct bink *bink = malloc(sizeof *bink);

    (void)flags;
    if (bink)
        *bink = (struct bink){film->width,
                              film->height,
                              film->frames ? film->frames + 1 : 0,
                              1,
                              {{0, 0, film->width, film->height}}};
    return bink;
}

void WINAPI bink_close(struct bink *bink)
{
    free(bink);
}

void WINAPI bink_next_frame(struct bink *bink)
{
    bink->frame++;
}

unsigned WINAPI bink_get_rects(struct bink *bink, unsigned format)
{
    (void)bink, (void)format;
    return 1;
}

static uint32_t film_pixel(const struct bink *bink, unsigned x, unsigned y)
{
    static const uint32_t quarters[] = {0xc04020, 0x20c040, 0x4020c0, 0xc0c020};
    const bool is_bar = y < bink->height / 8 && (x - 4 * bink->frame) % bink->width < BAR_WIDTH;

    if (is_bar || min(x, bink->width - 1 - x) < FILM_BORDER ||
        min(y, bink->height - 1 - y) < FILM_BORDER)
        return WHITE;
    return quarters[2 * (2 * y >= bink->height) + (2 * x >= bink->width)];
}

int WINAPI bink_copy(struct bink *bink, uint8_t *pixels, int pitch, unsigned height, unsigned left,
                     unsigned top, unsigned flags)
{
    (void)flags;
    for (unsigned y = 0; y < bink->height && top + y < height; y++) {
        uint32_t *row = (uint32_t *)(pixels + (int)(top + y) * pitch) + left;
        for (unsigned x = 0; x < bink->width; x++)
            row[x] = film_pixel(bink, x, y);
    }
    return 0;
}

struct bink_buffer *WINAPI bink_buffer_open(HWND window, unsigned width, unsigned height,
                                            unsigned flags)
{
    struct bink_buffer *buffer = calloc(1, sizeof *buffer + width * height * PIXEL_SIZE);

    (void)flags;
    if (buffer)
        *buffer = (struct bink_buffer){.width = width,
                                       .height = height,
                                       .format = FORMAT_BGRX,
                                       .pixels = (uint8_t *)(buffer + 1),
                                       .pitch = width * PIXEL_SIZE,
                                       .window = window,
                                       .place = {0, 0, width, height}};
    return buffer;
}

void WINAPI bink_buffer_close(struct bink_buffer *buffer)
{
    free(buffer);
}

int WINAPI bink_buffer_set_scale(struct bink_buffer *buffer, unsigned width, unsigned height)
{
    buffer->place.width = width;
    buffer->place.height = height;
    return TRUE;
}

int WINAPI bink_buffer_set_offset(struct bink_buffer *buffer, int x, int y)
{
    buffer->place.x = x;
    buffer->place.y = y;
    return TRUE;
}

void WINAPI bink_buffer_blit(struct bink_buffer *buffer, const RECT *rectangles, unsigned count)
{
    const BITMAPINFO bitmap = {.bmiHeader = {sizeof(BITMAPINFOHEADER), buffer->width,
                                             -(int)buffer->height, .biPlanes = 1,
                                             .biBitCount = 32}};
    const struct box *place = &buffer->place;
    HDC dc = GetDC(buffer->window);

    (void)rectangles, (void)count;
    SetStretchBltMode(dc, COLORONCOLOR);
    StretchDIBits(dc, place->x, place->y, place->width, place->height, 0, 0, buffer->width,
                  buffer->height, buffer->pixels, &bitmap, DIB_RGB_COLORS, SRCCOPY);
    ReleaseDC(buffer->window, dc);
}
