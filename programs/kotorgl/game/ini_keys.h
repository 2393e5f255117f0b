/* The keys of the game's ini file that hold effects off. Nothing here writes, prints or fails. */
#pragma once

#include "game/known.h"

/* A key that has to be 1, and is not. */
struct held_effect {
    const char *key;    /* such as "Soft Shadows" */
    const char *value;  /* NULL if the key is missing */
    const char *effect; /* such as "soft shadows" */
    struct held_effect *next;
};

struct game_ini {
    const struct ini_description *description;
    const char *path;     /* in the letter case that it has; NULL if there is no such file */
    const char *contents; /* NULL if there is none, or it cannot be read */
    const char *problem;  /* why it cannot be read, or NULL */
    struct held_effect *held;
    /* Costs speed but no effect, and is the usual advice against a crash, so it is left alone. */
    bool vertex_buffers_disabled;
};

struct game_ini read_game_ini(const char *game_directory);

/* One line that was changed or added. */
struct ini_change {
    const char *key; /* NULL for the section's heading */
    int occurrence;
    const char *old_value; /* NULL if the line was added */
    struct ini_change *next;
};

/* Returns the text with every effect on. A line that is not yet among the changes joins them. */
const char *enable_effects(const struct game_ini *ini, struct ini_change **changes);

/* Returns the text without the changes. A value that is no longer 1 is the player's, and stays. */
const char *undo_ini_changes(const struct game_ini *ini, const struct ini_change *changes);
