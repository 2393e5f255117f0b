/* The fragment program that resamples a texture. Pure C.
 *
 * It reads unit 0, a ramp from unit 1, and the env parameters below. Each holds two pairs of x and
 * y. Lengths are in source pixels. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum filter_parameter {
    FILTER_MAPPING, /* the factor and the term that take a destination pixel to its place in the
                     * source
                     */
    FILTER_RADIUS,  /* the kernel's radius, and its reciprocal */
    FILTER_SOURCE,  /* the lower and the upper edges of the pixels that count */
    FILTER_TEXEL,   /* the reciprocals of the texture's sides */
    FILTER_PICTURE, /* the edges in the destination, beyond which lie bars */
    FILTER_PARAMETER_COUNT,
};

/* The first two are integrated over each source pixel. So a flat source stays flat, and each source
 * pixel adds the same to the destination wherever it lies. */
enum filter_kernel {
    KERNEL_BOX,      /* one destination pixel wide */
    KERNEL_TRIANGLE, /* reaching one destination pixel to each side */
    KERNEL_CUBIC,    /* Catmull-Rom, kept within the nearest four pixels so that it cannot ring */
};

/* Along one axis, which is enough for the shrink filter on a screen 16384 pixels wide; in all. */
enum { MAX_FILTER_TAPS = 68, MAX_FILTER_FETCHES = 400 };

struct filter_key {
    uint8_t kernel;
    uint8_t taps[2]; /* 1 leaves that axis as it is */
    bool is_rounded, has_ramp, has_bars, is_opaque;
};

/* The caller frees it. NULL if memory ran out. */
char *filter_program_text(struct filter_key key);
