/* The game's ini file, read as the game reads it. Nothing here writes, prints or fails. */
#pragma once

#include "game/known.h"

/* A key that has to be on, and is not. */
struct held_effect {
    const char *key;    /* such as "Soft Shadows" */
    const char *value;  /* NULL if the game does not see the key */
    const char *effect; /* such as "soft shadows" */
    struct held_effect *next;
};

struct game_ini {
    const struct ini_description *description;
    const char *path;     /* in the letter case that it has; NULL if there is no such file */
    const char *contents; /* NULL if there is none, or it cannot be read */
    const char *problem;  /* why it cannot be read, or NULL */
    bool is_too_large;
    struct held_effect *held;
    /* Costs speed but no effect, and is the usual advice against a crash, so it is left alone. */
    bool vertex_buffers_disabled;
};

struct game_ini read_game_ini(const char *game_directory);

/* NULL if the game does not see the key. */
const char *game_ini_value(const struct game_ini *ini, const char *key);

/* Whether a person would see the key in the file, although the game does not. */
bool is_unseen_by_game(const struct game_ini *ini, const char *key);

/* The occurrence of a line that is addressed as the game finds it. The install record's format 1
 * counts instead among the lines of any letter case and spacing. */
enum { AS_THE_GAME_READS = -1 };

/* One line that was changed or added. */
struct ini_change {
    const char *key; /* NULL for the section's heading */
    int occurrence;
    const char *old_value; /* NULL if the line was added */
    struct ini_change *next;
};

/* Makes the key 1 in ini->contents, unless it is on. A line that is not yet among the changes joins
 * them. */
void switch_key_on(struct game_ini *ini, const char *key, struct ini_change **changes);

/* Returns the text without the changes. A value that is no longer 1 is the player's, and stays. */
const char *undo_ini_changes(const struct game_ini *ini, const struct ini_change *changes);
