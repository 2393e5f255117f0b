/* Names the game's shaders by what they compute. Their instructions are not known here, and their
 * order changes with the game's options. Pure C. */
#pragma once

#include "emulate/ati/shader.h"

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

enum game_shader recognize_shader(const struct ati_shader *shader);

const char *game_shader_name(enum game_shader shader);

/* The target that the game has on a unit; a cube map where it uses more than one. */
enum ati_target game_shader_target(enum game_shader shader, unsigned unit);
