#pragma once

#include "emulate/ati/state.h"

/* The caller frees it. NULL if memory ran out. */
char *ati_program_text(const struct shader_definition *definition,
                       const struct ati_variant *variant);
