/* The game's shaders as the layer draws them, for comparing one run with another. */
#pragma once

#include "harness.h"
#include "tests/common/ati_formulas.h"
#include "tests/common/ati_pictures.h"

#define KOTOR "KOTORGL_PROFILE=kotor"

struct gallery {
    const unsigned char (*pictures)[FOG_COUNT][CANVAS_PIXELS][4]; /* by formula */
    const char *log;
};

struct gallery draw_gallery(enum road road, const char *directory, const char *const *environment);

/* How many pixels of one picture are more than the tolerance apart in the two. */
int count_changed(struct gallery a, struct gallery b, int formula, int fog, int tolerance);

int count_in(const char *whole, const char *part);

/* Returns the file's path. */
const char *write_replacement(const char *directory, const char *name, const char *program);
