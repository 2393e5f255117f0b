/* Makes a variant of an ARB fragment program that somebody else wrote: gives each sample its unit's
 * target, and adds the fog. Pure C. */
#pragma once

#include "emulate/ati/shader.h"

/* Changes the text in place into what any driver accepts: comments, a byte order mark and space
 * before the header go. Every line keeps its number. */
void ati_clean_source(char *source);

/* The rest take a cleaned source. */

/* A mask of the units below ATI_REGISTER_COUNT that it samples. */
uint8_t ati_units_in_source(const char *source);

/* Every line keeps its number here too. The caller frees the result; NULL if memory ran out. */
char *ati_specialize(const char *source, const struct ati_variant *variant);
