/* The pictures that the ATI cases draw and save, and that tests/wine compares with Mesa's. */
#pragma once

#include <math.h>
#include <stdbool.h>

enum {
    CANVAS_WIDTH = 48,
    CANVAS_HEIGHT = 20,
    CANVAS_PIXELS = CANVAS_WIDTH * CANVAS_HEIGHT,
    FOG_COUNT = 4,
    RANDOM_SHADER_COUNT = 200,
};

struct agreement {
    int compared, identical, wrong; /* pixels */
    float worst;                    /* among those that are not wrong */
};

/* Errors are relative for values beyond 1. The limit is a quarter of an 8-bit step. */
static inline void compare_pixel(struct agreement *agreement, const float actual[4],
                                 const float expected[4])
{
    float largest = 0;
    agreement->compared++;
    for (int i = 0; i < 4; i++) {
        float error = fabsf(actual[i] - expected[i]) / fmaxf(1, fabsf(expected[i]));
        if (!(error <= 1e-3f)) {
            agreement->wrong++;
            return;
        }
        largest = fmaxf(largest, error);
    }
    agreement->identical += largest == 0;
    agreement->worst = fmaxf(agreement->worst, largest);
}

static inline bool compared_enough(const struct agreement *agreement, int shader_count)
{
    return agreement->compared > shader_count * CANVAS_PIXELS * 3 / 4;
}

#define AGREEMENT_FORMAT "%d pixels compared, %d identical, %d wrong; the rest within %g"
#define AGREEMENT_VALUES(of) (of).compared, (of).identical, (of).wrong, (of).worst
