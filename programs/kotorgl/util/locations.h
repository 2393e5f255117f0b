/* Where kotorgl's own files and the user's are. Every path is absolute. */
#pragma once

/* lib/kotorgl of the tree that this executable is in, wherever that has been moved. */
const char *library_directory(void);
/* For an executable that is not in the tree's bin. */
void set_library_directory(const char *path);

/* share/kotorgl/steam-tool of the same tree. */
const char *steam_tool_directory(void);

/* The word that starts this executable from the user's shell, in any working directory. */
const char *own_command(void);

/* A folder below kotorgl's part of the user's cache. It is created if need be. */
const char *cache_directory(const char *name);

/* A path below HOME; without HOME, one that does not exist. */
const char *in_home(const char *path);

/* The value of a variable such as XDG_DATA_HOME, or else its default below HOME. */
const char *xdg_directory(const char *name, const char *default_in_home);
