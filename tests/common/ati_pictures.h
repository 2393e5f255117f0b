/* The pictures that the ATI cases draw and save, and that tests/wine compares with Mesa's. */
#pragma once

#include <math.h>

enum {
    CANVAS_WIDTH = 48,
    CANVAS_HEIGHT = 20,
    CANVAS_PIXELS = CANVAS_WIDTH * CANVAS_HEIGHT,
    FOG_COUNT = 4,
    RANDOM_SHADER_COUNT = 200,
};

/* A quarter of an 8-bit step. Compilers reorder arithmetic, and scales magnify the rounding. */
#define FLOAT_TOLERANCE 1e-3f

/* Absolute for values below 1. */
static inline float relative_error(float actual, float expected)
{
    return fabsf(actual - expected) / fmaxf(1, fabsf(expected));
}
