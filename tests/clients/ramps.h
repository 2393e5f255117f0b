/* Gamma ramps to test with. */
#pragma once

#include "drawing.h"

struct ramp {
    WORD curves[3][256];
};

struct ramp identity_ramp(void);

/* Another curve for each channel, with low bytes that must not matter. */
struct ramp tinted_ramp(void);

/* What the game sets for a brightness from 0 to 100. Its default is 57. */
struct ramp game_ramp(int brightness);

/* As the screen shows it, with alpha 255. */
struct color through_ramp(const struct ramp *ramp, struct color color);
