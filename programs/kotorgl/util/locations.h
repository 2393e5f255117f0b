/* Where kotorgl's own files and the user's are. Every path is absolute. */
#pragma once

#include <stdbool.h>

/* lib/kotorgl of the tree that this executable is in, wherever that has been moved. */
const char *library_directory(void);
/* Whether WINEDLLPATH, in which colons separate, can hold that. */
bool libraries_fit_in_a_list(void);
/* For an executable that is not in the tree's bin. */
void set_library_directory(const char *path);

/* share/kotorgl/steam-tool of the same tree. */
const char *steam_tool_directory(void);

/* What starts this executable in any working directory: its name if that does, or else its path. */
const char *own_executable(void);
/* The same as a word of the shell. */
const char *own_command(void);

/* A path below kotorgl's part of the user's cache. */
const char *cache_path(const char *name);
/* The same for a folder, which is created if need be. */
const char *cache_directory(const char *name);

/* A path below HOME; without HOME, one that does not exist. */
const char *in_home(const char *path);

/* The value of a variable such as XDG_DATA_HOME, or else its default below HOME. */
const char *xdg_directory(const char *name, const char *default_in_home);
