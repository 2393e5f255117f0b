/* Where swkotor.exe 1.0.3 keeps the vertex programs that are known to be loaded. Pure C. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The game loads a source, then the light code if it is lit, then this. */
#define PROGRAM_END "END"

enum { GAME_PROGRAM_COUNT = 14, GAME_LIGHT_CODE_LENGTH = 1914, MAX_EXPECTED_REWRITES = 2 };

struct game_program {
    const char *role;
    uint32_t address, length;
    bool is_lit;
    /* Those that have to apply, apart from the defaults. */
    const char *rewrites[MAX_EXPECTED_REWRITES];
};

extern const struct game_program game_programs[GAME_PROGRAM_COUNT];
