/* Which of the known games a file or a folder belongs to. Letter case does not matter. */
#pragma once

#include "games/description.h"

/* The game whose executable has the name that this path ends with, or NULL. */
const struct game_description *game_named_by(const char *path);

/* The game whose executable is in this folder, or NULL. */
const struct game_description *game_in(const char *directory);

/* The same, or else the game that has left its ini file there, or else the first. Never NULL. */
const struct game_description *likeliest_game_in(const char *directory);

/* The names of their executables, joined with "or". */
const char *known_executables(void);
