/* What each of the game's shaders computes, on ATI's cards. Pure C. */
#pragma once

#include "emulate/ati/evaluate.h"
#include "games/kotor/recognize.h"

/* GCC's vector type, so that formulas can be written with operators. */
typedef float vec4 __attribute__((vector_size(16)));

struct game_formula {
    const char *name;
    const char *targets; /* for each unit from 0 up: 1, 2, C for a cube map, or - */
    vec4 (*compute)(const struct ati_inputs *inputs);
    bool alpha_is_undefined;
};

extern const struct game_formula game_formulas[GAME_SHADER_COUNT];
