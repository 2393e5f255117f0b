/* Says whether an edited script still computes one of the game's shaders. It compares with the
 * stand-in's instructions, on inputs and textures of its own, and uses none of the formulas. */
#pragma once

#include "games/kotor/recognize.h"
#include "tests/common/ati_script.h"

enum { MAX_TRIALS = 1000 };

struct script {
    struct call calls[MAX_CALLS];
};

/* Returns the stand-in's script for the shader, which the calls below then compare with. */
struct script choose_original(enum game_shader shader);

/* False if a call raises an error. */
bool record_valid(const struct call *calls, struct ati_shader *shader);

/* Whether the channels that the game defines agree, for as many inputs as there are trials. */
bool computes_the_original(const struct ati_shader *shader, int trials, float tolerance);

size_t count_calls(const struct script *script);
bool is_operation(const struct call *call);
