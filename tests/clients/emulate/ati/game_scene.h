/* One of KOTOR's shaders on the canvas, with random textures, colours, constants and distances. */
#pragma once

#include "canvas.h"
#include "tests/common/ati_formulas.h"

/* Defines the stand-in's version, and leaves it bound. */
void make_game_shader(const char *name);

/* Takes an element of "formulas", which is also the seed. Leaves its shader bound. */
void set_scene(const struct formula *formula);
void set_fog(enum ati_fog fog);

/* Each draws the scene under every fog: with the bound shader, or with GLSL in its place. */
void draw_with_shader(struct color pictures[FOG_COUNT][CANVAS_PIXELS]);
void draw_with_formula(const struct formula *formula,
                       struct color pictures[FOG_COUNT][CANVAS_PIXELS]);

/* How many pixels of two pictures are further apart than the tolerance. */
int count_differences(const struct color *a, const struct color *b, int tolerance);
