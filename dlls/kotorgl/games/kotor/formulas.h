/* What each of the game's shaders computes, on ATI's cards. Pure C. */
#pragma once

#include "emulate/ati/evaluate.h"

enum game_shader {
    GAME_LIGHTMAP,
    GAME_ENV_MAP_BLEND,
    GAME_ENV_MAP,
    GAME_BUMP_SHINY_A,
    GAME_BUMP_SHINY_B,
    GAME_ENV_THREE_TEX,
    GAME_NORMAL_TRANSFORM,
    GAME_FLAT,
    GAME_DIFFUSE_BLEND,
    GAME_SOFT_SHADOW,
    GAME_OVERBRIGHTEN,
    GAME_FORCE_DISTORTION,
    GAME_FILM_NOISE,
    GAME_ACCUMULATION_BLUR,
    GAME_SATURATION,
    GAME_PER_PIXEL_FLARE,
    GAME_DECAL,
    GAME_DECAL4,
    GAME_SHADER_COUNT,
    GAME_SHADER_UNKNOWN = GAME_SHADER_COUNT,
};

/* GCC's vector type, so that formulas can be written with operators. */
typedef float vec4 __attribute__((vector_size(16)));

struct game_formula {
    const char *name;
    const char *targets; /* for each unit from 0 up: 1, 2, C for a cube map, or - */
    vec4 (*compute)(const struct ati_inputs *inputs);
    bool alpha_is_undefined;
};

extern const struct game_formula game_formulas[GAME_SHADER_COUNT];
