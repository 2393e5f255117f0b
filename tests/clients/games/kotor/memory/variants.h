/* What game.exe and the tests that start it agree on. */
#pragma once

/* Bits of a set. */
enum repair {
    BUMP = 1 << 0,
    FADING = 1 << 1,
    SHADOWS = 1 << 2,
    LIGHTMAPPED = 1 << 3,
    NORMAL_MAPS = 1 << 4,
    GRASS = 1 << 5,
    MIPMAPS = 1 << 6,
    TGA_SWAP = 1 << 7,
    GRASS_VERTICES = 1 << 8,
    ALL_REPAIRS = (1 << 9) - 1,
};

/* "Encrypted" code has each byte XORed with the key. */
enum { CODE_SIZE = 0x33B1D0, ENCRYPTION_KEY = 0x6B };
