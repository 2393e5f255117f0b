/* What each shader is drawn on: a canvas of points, one to a pixel, each with inputs of its own.
 * Pure C, for both the program that draws and the command that judges. */
#pragma once

#include "games/kotor/recognize.h"

enum {
    CANVAS_WIDTH = 32,
    CANVAS_HEIGHT = 16,
    CANVAS_PIXELS = CANVAS_WIDTH * CANVAS_HEIGHT,
    CANVAS_DEPTH = 100,
    /* The game gives a shader that reflects either a cube map or a flat one. */
    SCENE_COUNT = 2,
    FOG_COUNT = ATI_FOG_EXP2 + 1,
    /* A cube's faces are square, and have the height. */
    TEXTURE_WIDTH = 8,
    TEXTURE_HEIGHT = 4,
    CUBE_FACES = 6,
};

#define FOG_START (0.1f * CANVAS_DEPTH)
#define FOG_END (0.9f * CANVAS_DEPTH)
#define FOG_DENSITY (1.3f / CANVAS_DEPTH)

extern const float fog_color[4];

struct point {
    float distance, primary[4], secondary[4], coordinates[ATI_COORDINATE_SET_COUNT][4];
};

/* Textures take the nearest texel. Flat ones repeat. */
struct scene {
    enum ati_target targets[ATI_REGISTER_COUNT];
    uint8_t texels[ATI_REGISTER_COUNT][CUBE_FACES * TEXTURE_HEIGHT * TEXTURE_HEIGHT][4];
    float constants[ATI_CONSTANT_COUNT][4];
    struct point points[CANVAS_PIXELS];
};

/* All that is drawn of one shader. */
struct pictures {
    uint8_t pixels[SCENE_COUNT][FOG_COUNT][CANVAS_PIXELS][4];
};

void make_scene(enum game_shader shader, int number, struct scene *scene);
