/* What KOTOR's 18 shaders compute, as GLSL that owes nothing to their instructions. */
#pragma once

#include <stddef.h>

struct formula {
    const char *shader;  /* its name in programs/demo/shaders.c */
    const char *targets; /* a character for each unit from 0 up: 1, 2, or C for a cube map */
    const char *body;    /* sets "rgb" and "a" */
};

/* The three shaders that reflect come twice: with a sphere map and with a cube map. */
enum { FORMULA_COUNT = 21, MAX_GLSL_TEXT = 4096 };
extern const struct formula formulas[FORMULA_COUNT];

/* A whole fragment shader. Its uniforms are the samplers unit0 to unit5, the constants C[6], and
 * "fog", which takes an enum ati_fog. */
void write_glsl(const struct formula *formula, char text[MAX_GLSL_TEXT]);
