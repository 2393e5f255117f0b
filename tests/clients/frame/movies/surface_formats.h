/* Bink's surface formats, as masks on a little-endian word. Pure C. */
#pragma once

#include <math.h>
#include <stdint.h>

enum { FIRST_RGB_FORMAT = 1, FORMAT_BGRX = 3, LAST_RGB_FORMAT = 12, FORMAT_YUY2 = 13 };

static const struct surface_format {
    unsigned size;
    uint32_t masks[3]; /* red, green, blue */
} surface_formats[] = {
    [1] = {3, {0xff0000, 0xff00, 0xff}},
    [2] = {3, {0xff, 0xff00, 0xff0000}},
    [3] = {4, {0xff0000, 0xff00, 0xff}},
    [4] = {4, {0xff, 0xff00, 0xff0000}},
    [5] = {4, {0xff0000, 0xff00, 0xff}},
    [6] = {4, {0xff, 0xff00, 0xff0000}},
    [7] = {2, {0x0f00, 0x00f0, 0x000f}},
    [8] = {2, {0x7c00, 0x03e0, 0x001f}},
    [9] = {2, {0x7c00, 0x03e0, 0x001f}},
    [10] = {2, {0xf800, 0x07e0, 0x001f}},
    [11] = {2, {0xfc00, 0x03e0, 0x001f}},
    [12] = {2, {0xfc00, 0x03f0, 0x000f}},
    [FORMAT_YUY2] = {2, {0}},
};

/* Each colour goes to the nearest 8-bit level, through its curve, and to the nearest value. */
static inline uint32_t through_curves(unsigned format, const uint8_t curves[3][256], uint32_t pixel)
{
    for (int channel = 0; channel < 3; channel++) {
        uint32_t mask = surface_formats[format].masks[channel], unit = mask & -mask;
        if (!mask)
            continue;
        unsigned level = lround(255.0 * (pixel & mask) / mask);
        uint32_t value = lround(curves[channel][level] / 255.0 * mask / unit);
        pixel = (pixel & ~mask) | value * unit;
    }
    return pixel;
}
