/* Recognises swkotor.exe 1.0.3, running or read from disk. GOG's, Steam's and the CD's have the
 * same addresses, and widescreen and 4 GB patches change nothing that is looked at here. Pure C. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A string literal as bytes, without its terminator. */
#define BYTES(literal) (literal), sizeof(literal) - 1

#define K1DC_MODULE "k1-modern-driver-compatibility.asi"
#define PATCH_MANAGER_MODULE "KotorPatcher.dll"
#define PATCH_MANAGER_BINK "binkw32Hooked.dll"

enum { GAME_BASE = 0x00400000, GAME_TIME_STAMP = 0x402bc2d9, GAME_SECTION_COUNT = 3 };

struct image {
    uintptr_t base;
    uint32_t time_stamp;
    uint32_t section_offsets[GAME_SECTION_COUNT]; /* of the first ones; 0 if there are fewer */
    /* Where the bytes at an address can be read. NULL unless they are all part of the image. */
    const void *(*find)(const struct image *image, uint32_t address, size_t size);
};

bool image_holds(const struct image *image, uint32_t address, const void *bytes, size_t size);

/* NULL if it is the game; otherwise what differs. Looks only at headers and data, which are plain
 * even while Steam's code is encrypted. */
const char *image_difference(const struct image *image);

/* The address of the first of the constants that recognition rests on to differ, or 0. */
uint32_t image_first_wrong_constant(const struct image *image);

bool image_code_is_plain(const struct image *image);

/* K1 Modern Driver Compatibility takes over the same places, and the two cannot both be in charge.
 * Encrypted code counts as edited. */
bool image_has_k1dc_edits(const struct image *image);
