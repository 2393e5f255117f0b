#include "bink.h"

#include <stdlib.h>
#include <string.h>

#define COPY_EVERY_PIXEL 0x80000000u

enum { FORMAT_MASK = 0xf, BUFFER_TYPE_MASK = 0x1f, BUFFER_DIB_SECTION = 2 };

static struct film playing;

struct bink *WINAPI bink_open(const struct film *film, unsigned flags)
{
    struct bink *bink = malloc(sizeof *bink);

    (void)flags;
    playing = *film;
    *bink = (struct bink){FILM_WIDTH, FILM_HEIGHT, UINT32_MAX, .frame = 1};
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
    (void)format;
    return bink->rectangle_count;
}

static RECT block_area(int block)
{
    int left = block % BLOCKS_ACROSS * BLOCK_SIDE, top = block / BLOCKS_ACROSS * BLOCK_SIDE;
    return (RECT){left, top, min(left + BLOCK_SIDE, FILM_WIDTH),
                  min(top + BLOCK_SIDE, FILM_HEIGHT)};
}

int WINAPI bink_copy(struct bink *bink, uint8_t *pixels, int pitch, unsigned height, unsigned left,
                     unsigned top, unsigned flags)
{
    unsigned format = flags & FORMAT_MASK, size = surface_formats[format].size;

    bink->copy_flags = flags;
    bink->copy_target = pixels;
    bink->rectangle_count = 0;
    if (bink->frame == playing.skipped_frame)
        return 1;
    for (int block = 0; block < BLOCK_COUNT; block++) {
        RECT area = block_area(block);
        if (!bink->copied_frame ||
            block_age(block, bink->frame) != block_age(block, bink->copied_frame))
            bink->rectangles[bink->rectangle_count++] = area;
        else if (!(flags & COPY_EVERY_PIXEL))
            continue;
        for (int y = area.top; y < area.bottom && top + y < height; y++) {
            for (int x = area.left; x < area.right; x++)
                memcpy(pixels + (int)(top + y) * pitch + (left + x) * size,
                       &(uint32_t){film_pixel(format, bink->frame, x, y)}, size);
        }
    }
    bink->copied_frame = bink->frame;
    return 0;
}

struct bink_buffer *WINAPI bink_buffer_open(HWND window, unsigned width, unsigned height,
                                            unsigned flags)
{
    bool is_dib = (flags & BUFFER_TYPE_MASK) == BUFFER_DIB_SECTION;
    if (width != FILM_WIDTH || height != FILM_HEIGHT || (is_dib && playing.has_no_dib))
        return NULL;

    struct bink_buffer *buffer = calloc(1, sizeof *buffer);
    buffer->height = height;
    buffer->format = is_dib ? playing.format : FORMAT_YUY2;
    buffer->open_flags = flags;
    buffer->pixels = buffer->memory[playing.is_bottom_up ? height : 1];
    buffer->pitch = (playing.is_bottom_up ? -1 : 1) * (int)sizeof buffer->memory[0];
    buffer->window = window;
    return buffer;
}

void WINAPI bink_buffer_close(struct bink_buffer *buffer)
{
    free(buffer);
}

int WINAPI bink_buffer_set_scale(struct bink_buffer *buffer, unsigned width, unsigned height)
{
    buffer->size = (SIZE){width, height};
    return TRUE;
}

int WINAPI bink_buffer_set_offset(struct bink_buffer *buffer, int x, int y)
{
    buffer->offset = (POINT){x, y};
    return TRUE;
}

/* Only BGRX goes on to a window. */
void WINAPI bink_buffer_blit(struct bink_buffer *buffer, const RECT *rectangles, unsigned count)
{
    const BITMAPINFO bitmap = {.bmiHeader = {sizeof(BITMAPINFOHEADER), FILM_WIDTH, -FILM_HEIGHT,
                                             .biPlanes = 1, .biBitCount = 32}};
    unsigned size = surface_formats[buffer->format].size;

    for (const RECT *area = rectangles; area < rectangles + count; area++) {
        for (int y = area->top; y < area->bottom; y++) {
            for (int x = area->left; x < area->right; x++)
                memcpy(&buffer->shown[y][x], buffer->pixels + y * buffer->pitch + x * size, size);
        }
    }
    if (buffer->window && buffer->format == FORMAT_BGRX) {
        HDC dc = GetDC(buffer->window);
        SetDIBitsToDevice(dc, 0, 0, FILM_WIDTH, FILM_HEIGHT, 0, 0, 0, FILM_HEIGHT, buffer->shown,
                          &bitmap, DIB_RGB_COLORS);
        ReleaseDC(buffer->window, dc);
    }
}
