/* Rewrites a program of ati_translate's as a GLSL 1.10 fragment shader that computes the same. */
#pragma once

#include "emulate/ati/translate.h"

/* The shader's uniforms are the samplers "unit0" to "unit5", and "env", which holds the global
 * constants. The caller frees it. NULL if memory ran out. */
char *ati_glsl_of_program(const char *program, const struct ati_variant *variant);
