#include <stdlib.h>
#include <string.h>

#include <criterion/criterion.h>

#include "frame/movie_pixels.h"
#include "tests/clients/frame/movies/surface_formats.h"

/* Every 16-bit pixel, and every level of each channel of the wider ones. */
enum { WIDTH = 1 << 16 };

static uint32_t pixel_at(uint32_t x, unsigned size)
{
    return size == 2 ? x : x * 2654435761u >> (32 - 8 * size);
}

/* The rows are exactly as long as they have to be, so the sanitizer sees a byte too many. */
static void check_format(unsigned format, const uint8_t curves[3][256], bool changes)
{
    size_t size = surface_formats[format].size;
    uint8_t table[256][4] = {0}, *from = malloc(WIDTH * size), *to = malloc(WIDTH * size);
    unsigned wrong = 0;

    cr_assert_eq(movie_pixel_size(format), size);
    for (int i = 0; i < 3 * 256; i++)
        table[i % 256][i / 256] = curves[i / 256][i % 256];
    for (uint32_t x = 0; x < WIDTH; x++)
        memcpy(from + x * size, &(uint32_t){pixel_at(x, size)}, size);
    movie_correct_row(format, table, from, to, WIDTH);
    for (uint32_t x = 0; x < WIDTH; x++)
        wrong += memcmp(to + x * size,
                        &(uint32_t){through_curves(format, curves, pixel_at(x, size))}, size) != 0;
    cr_expect_eq(wrong, 0, "%u pixels are wrong in format %u", wrong, format);
    cr_expect_eq(memcmp(from, to, WIDTH * size) != 0, changes, "in format %u", format);
    free(from);
    free(to);
}

Test(movie_pixels, each_colour_follows_its_curve_and_other_bits_stay)
{
    uint8_t curves[3][256];

    for (int i = 0; i < 256; i++) {
        curves[0][i] = i * i / 255;
        curves[1][i] = 255 - i;
        curves[2][i] = i * 77 + 5;
    }
    for (unsigned format = FIRST_RGB_FORMAT; format <= LAST_RGB_FORMAT; format++)
        check_format(format, curves, true);
}

Test(movie_pixels, the_identity_changes_no_bit)
{
    uint8_t curves[3][256];

    for (int i = 0; i < 3 * 256; i++)
        curves[i / 256][i % 256] = i;
    for (unsigned format = FIRST_RGB_FORMAT; format <= LAST_RGB_FORMAT; format++)
        check_format(format, curves, false);
}

Test(movie_pixels, palettes_and_yuv_are_refused)
{
    cr_expect_eq(movie_pixel_size(0), 0);
    for (unsigned format = FORMAT_YUY2; format < 64; format++)
        cr_expect_eq(movie_pixel_size(format), 0);
}
