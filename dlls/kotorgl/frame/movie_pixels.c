#include "frame/movie_pixels.h"

#include <string.h>

enum { FORMAT_COUNT = 13 };

/* By Bink's numbers. A pixel is a little-endian word; bits that are not a colour's stay as they
 * are. */
static const struct layout {
    uint8_t size;
    struct field {
        uint8_t shift, bits;
    } fields[3]; /* red, green, blue */
} layouts[FORMAT_COUNT] = {
    [1] = {3, {{16, 8}, {8, 8}, {0, 8}}},  /* BGR */
    [2] = {3, {{0, 8}, {8, 8}, {16, 8}}},  /* RGB */
    [3] = {4, {{16, 8}, {8, 8}, {0, 8}}},  /* BGRX */
    [4] = {4, {{0, 8}, {8, 8}, {16, 8}}},  /* RGBX */
    [5] = {4, {{16, 8}, {8, 8}, {0, 8}}},  /* BGRA */
    [6] = {4, {{0, 8}, {8, 8}, {16, 8}}},  /* RGBA */
    [7] = {2, {{8, 4}, {4, 4}, {0, 4}}},   /* 4444 */
    [8] = {2, {{10, 5}, {5, 5}, {0, 5}}},  /* 5551 */
    [9] = {2, {{10, 5}, {5, 5}, {0, 5}}},  /* 555 */
    [10] = {2, {{11, 5}, {5, 6}, {0, 5}}}, /* 565 */
    [11] = {2, {{10, 6}, {5, 5}, {0, 5}}}, /* 655 */
    [12] = {2, {{10, 6}, {4, 6}, {0, 4}}}, /* 664 */
};

unsigned movie_pixel_size(unsigned format)
{
    return format < FORMAT_COUNT ? layouts[format].size : 0;
}

static unsigned correct_pixel(const struct layout *layout, const uint8_t table[256][4],
                              unsigned pixel)
{
    for (int channel = 0; channel < 3; channel++) {
        struct field field = layout->fields[channel];
        unsigned top = (1u << field.bits) - 1, value = pixel >> field.shift & top;

        value = (table[(value * 255 + top / 2) / top][channel] * top + 127) / 255;
        pixel = (pixel & ~(top << field.shift)) | value << field.shift;
    }
    return pixel;
}

void movie_correct_row(unsigned format, const uint8_t table[256][4], const uint8_t *from,
                       uint8_t *to, unsigned width)
{
    const struct layout *layout = &layouts[format];

    for (unsigned x = 0; x < width; x++, from += layout->size, to += layout->size) {
        if (layout->size == 2) {
            uint16_t pixel;
            memcpy(&pixel, from, sizeof pixel);
            pixel = correct_pixel(layout, table, pixel);
            memcpy(to, &pixel, sizeof pixel);
            continue;
        }
        to[layout->size - 1] = from[layout->size - 1];
        for (int channel = 0; channel < 3; channel++) {
            unsigned byte = layout->fields[channel].shift / 8;
            to[byte] = table[from[byte]][channel];
        }
    }
}
