#pragma once

#include <stdbool.h>

struct flag {
    const char *name;
    bool *is_given;
};

/* Parses "[FLAG...] [--] [GAME_DIR]" in any order, and returns GAME_DIR or NULL. The flags end with
 * an empty one, or are NULL. */
const char *parse_game_arguments(char **arguments, const char *command, const struct flag *flags);

/* The command with its arguments, as words of a shell, for suggesting it again with one more. */
const char *as_typed(const char *command, char **arguments);
