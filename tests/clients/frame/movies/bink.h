/* A stand-in for binkw32.dll: the calls that the game makes for each frame, under their decorated
 * names. Like Bink, it copies and blits only the blocks that have changed. */
#pragma once

#include <stdbool.h>

#include "programs/common/bink_exports.h"
#include "surface_formats.h"

/* Neither side is a whole number of blocks. */
enum { FILM_WIDTH = 52, FILM_HEIGHT = 21, BLOCK_SIDE = 8, BLOCKS_ACROSS = 7, BLOCK_COUNT = 21 };

/* What BinkOpen takes in place of a file. */
struct film {
    unsigned format;        /* of a DIB section; every other type of buffer is YUY2 */
    bool is_bottom_up;      /* the pitch is negative */
    bool has_no_dib;        /* a DIB section cannot be opened */
    unsigned skipped_frame; /* is not copied, as when Bink falls behind; the first is 1 */
};

struct bink {
    uint32_t width, height, frame_count, frame;
    uint32_t copied_frame, copy_flags; /* at the last copy */
    const void *copy_target;
    RECT rectangles[BLOCK_COUNT];
    unsigned rectangle_count;
};

struct bink_buffer {
    uint32_t height, format, open_flags;
    uint8_t *pixels;
    int pitch;
    HWND window;
    SIZE size; /* these two are only recorded */
    POINT offset;
    uint8_t memory[FILM_HEIGHT + 2][FILM_WIDTH * 4 + 12]; /* with margins, which stay 0 */
    uint32_t shown[FILM_HEIGHT][FILM_WIDTH];              /* what the blits have delivered */
};

static inline unsigned block_at(int x, int y)
{
    return y / BLOCK_SIDE * BLOCKS_ACROSS + x / BLOCK_SIDE;
}

/* A quarter of the blocks never change, and the others take turns. */
static inline unsigned block_age(unsigned block, unsigned frame)
{
    return block % 4 ? (frame + block) / 3 : 0;
}

static inline uint32_t film_pixel(unsigned format, unsigned frame, int x, int y)
{
    uint32_t place = (block_age(block_at(x, y), frame) * FILM_HEIGHT + y) * FILM_WIDTH + x;
    return (place + 1) * 2654435761u >> (32 - 8 * surface_formats[format].size);
}
