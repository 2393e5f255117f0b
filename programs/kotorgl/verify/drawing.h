/* Has the driver load the vertex programs and draw the recorded shaders. */
#pragma once

#include "games/kotor/vertex/game_programs.h"
#include "programs/verify/exchange.h"
#include "programs/verify/scene.h"
#include "verify/last_run.h"

struct drawing {
    const char *obstacle; /* why the driver could not be reached at all; else NULL */
    const char *driver;
    /* LOADED, or why not. NULL if the program was not tried. */
    const char *programs[GAME_PROGRAM_COUNT];
    struct {
        const struct pictures *pictures; /* for each recorded shader, or NULL */
        const char *failure;             /* why there are none */
    } ways[WAY_COUNT];
};

/* A text may have no bytes, and is then not tried. */
struct drawing draw(const struct contents texts[GAME_PROGRAM_COUNT], struct last_run run);
