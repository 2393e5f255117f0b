/* Recognises swkotor.exe 1.0.3, running or read from disk. GOG's, Steam's and the CD's have the
 * same addresses, and widescreen and 4 GB patches change nothing that is looked at here. Pure C. */
#pragma once

#include "games/image.h"

/* A string literal as bytes, without its terminator. */
#define BYTES(literal) (literal), sizeof(literal) - 1

enum { GAME_BASE = 0x00400000, GAME_TIME_STAMP = 0x402bc2d9 };

/* NULL if it is the game; otherwise what differs. Looks only at headers and data, which are plain
 * even while Steam's code is encrypted. */
const char *image_difference(const struct image *image);

/* The address of the first of the constants that recognition rests on to differ, or 0. */
uint32_t image_first_wrong_constant(const struct image *image);

bool image_code_is_plain(const struct image *image);

/* K1 Modern Driver Compatibility takes over the same places, and the two cannot both be in charge.
 * Encrypted code counts as edited. */
bool image_has_k1dc_edits(const struct image *image);
