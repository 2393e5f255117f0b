/* Applies the ramp to rows of pixels in Bink's surface formats. Pure C. */
#pragma once

#include <stdint.h>

/* 0 for a format that has no red, green and blue to correct: a palette, or YUV. */
unsigned movie_pixel_size(unsigned format);

/* The table has an entry for each level, with red, green and blue first. */
void movie_correct_row(unsigned format, const uint8_t table[256][4], const uint8_t *from,
                       uint8_t *to, unsigned width);
