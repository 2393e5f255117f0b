/* Valid shaders, made at random. */
#pragma once

#include "ati_script.h"
#include "random.h"

enum repertoire {
    EVERYTHING,
    WHAT_MESA_GETS_RIGHT, /* docs/internals/shaders.md lists what that leaves out */
};

void generate_script(struct random *random, enum repertoire repertoire,
                     struct call calls[MAX_CALLS]);
