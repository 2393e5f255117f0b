#pragma once

#include <stdbool.h>

/* Parses "[FLAG] [--] [GAME_DIR]" in any order, and returns GAME_DIR or NULL. A command without a
 * flag passes NULL for the last two. */
const char *parse_game_arguments(char **arguments, const char *command, const char *flag,
                                 bool *has_flag);
