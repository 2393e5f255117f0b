/* Which of the virtual display's jobs are the layer's in this run. */
#pragma once

#include "base/util.h"

enum {
    JOB_MODES = 1,  /* the list of modes, the window, the picture and the pointer */
    JOB_MOVIES = 2, /* fitting a movie to the window */
    JOB_FOCUS = 4,  /* telling the program when the player has left */
    ALL_JOBS = JOB_MODES | JOB_MOVIES | JOB_FOCUS,
};

struct display_mode {
    int depth, width, height, rate;
};

/* What a game's profile knows. With one, "auto" turns the virtual display on. */
extern const struct display_game {
    /* From the game's own settings; all 0 if they have none. */
    struct display_mode (*configured_mode)(void);
    /* Those that a mod does already. It logs each. */
    unsigned (*jobs_of_mods)(void);
} * display_game;

extern bool (*display_can_scale)(SIZE screen);

/* Decided once, at the program's first call about modes, which cannot be before its code runs. */
unsigned display_jobs(void);

/* The primary monitor's, whose corner is at (0, 0). */
SIZE screen_size(void);
