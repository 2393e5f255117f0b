/* Paths for commands that people copy, and may paste in public. */
#pragma once

#include <stddef.h>

/* The path as one word of a shell, with ~ for the home folder and "$USER" for the user's name. */
const char *path_word(const char *path);

/* The same, with a ? for each character of what else must not show, so that the shell still finds
 * the file. The function gives the length in bytes of such a part at an offset, or 0. */
const char *path_word_hiding(const char *path, size_t (*secret)(const char *path, size_t offset));
