/* Writes a shader as GL_ARB_fragment_program text. Global constant n is program.env[n]. */
#pragma once

#include <stddef.h>

#include "emulate/ati/shader.h"

/* Enough for any shader, terminator included. Each of the 32 operations takes at most 400 bytes,
 * each of the 12 routes 120, each of the 8 constants 100, and all the rest 1000. */
enum { ATI_MAX_PROGRAM_TEXT = 16384 };

/* Returns the length without the terminator, or 0 if the text does not fit. */
size_t ati_translate(const struct ati_shader *shader, const struct ati_variant *variant, char *text,
                     size_t size);

/* The instructions that write a colour, with fog, to the result. They overwrite the temporary
 * "scratch". */
size_t ati_translate_fog(enum ati_fog fog, const char *color, const char *scratch, char *text,
                         size_t size);

/* As an ARB program spells a target; NULL for one that is no texture and has a fixed texel. */
const char *ati_target_name(unsigned target);
const char *ati_fixed_texel(unsigned target);
