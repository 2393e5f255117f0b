/* The gamma ramp that the program has set. It belongs to the process, outlives every window and
 * context, and never reaches the system. */
#pragma once

#include "host/gl.h"

enum { RAMP_LENGTH = 256 };

/* The high bytes, which are all that eight bits of output can show. */
struct ramp_table {
    uint8_t entries[RAMP_LENGTH][4]; /* red, green, blue, and the index as alpha */
};

/* Takes over SetDeviceGammaRamp and GetDeviceGammaRamp, for every caller but Direct3D. */
void ramp_install(void);

/* Whether no entry is more than one step from its index. The game's default is that near. */
bool ramp_is_neutral(void);

/* Changes whenever the ramp does, and is never 0. */
uint32_t ramp_version(void);

/* Returns the version of the ramp that it copied. */
uint32_t ramp_copy(struct ramp_table *table);
