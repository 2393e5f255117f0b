/* Recognises swkotor.exe 1.0.3 in memory. GOG's, Steam's and the CD's have the same addresses, and
 * widescreen and 4 GB patches change nothing that is looked at here. */
#pragma once

#include "gl.h"

/* A string literal as bytes, without its terminator. */
#define BYTES(literal) (literal), sizeof(literal) - 1

/* NULL if it is the game; otherwise what differs. Looks only at headers and data, which are plain
 * even while Steam's code is encrypted. */
const char *executable_difference(void);

bool code_is_decrypted(void);

/* K1 Modern Driver Compatibility takes over the same places, and the two cannot both be in charge.
 */
bool k1dc_is_installed(void);

/* The KotOR Patch Manager checks its sites' bytes, perhaps later, and gives up on all its patches
 * at the first that differs. */
bool patch_manager_is_present(void);

/* False too if the range is not a readable part of the executable. */
bool memory_holds(uintptr_t address, const void *bytes, size_t size);
