#pragma once

#include "emulate/ati/translate.h"

/* Translates, and fails the test unless the text keeps to rules that Mesa does not enforce but
 * other drivers may: printable ASCII, no read of a channel that was never written, and the least
 * temporaries and texture indirections that GL_ARB_fragment_program guarantees. Returns the
 * length. */
size_t translate_strictly(const struct ati_shader *shader, const struct ati_variant *variant,
                          char text[ATI_MAX_PROGRAM_TEXT]);
