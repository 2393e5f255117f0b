/* How a launcher stores the settings of one game. Nothing here writes, prints or fails. */
#pragma once

#include "game/search.h"
#include "launchers/variables.h"

/* A file in memory. Each format has its own kind of tree. */
struct settings_tree {
    const char *path;
    void *root;
};

struct launcher_format {
    enum launcher launcher;
    const char *name;
    enum variable override; /* VARIABLE_OVERRIDES or VARIABLE_OPENGL32 */

    /* Adds the files in the launcher's folder that hold this game's settings, or would. */
    void (*find)(const char *home, const struct game *game, struct strings *files);

    /* NULL if the text is not what the launcher writes. "" stands for a file that is missing. */
    void *(*parse)(const char *contents);
    /* Uses the tree up. NULL if that fails. */
    const char *(*print)(void *root);

    /* NULL if the game's settings have none. */
    const char *(*get)(struct settings_tree tree, enum variable variable);
    /* The value that then holds. This is NULL for a launcher that has no such thing. */
    const char *(*inherited)(const char *path, enum variable variable);
    /* NULL removes the value. Returns false if the file has something else in its place. */
    bool (*set)(struct settings_tree tree, enum variable variable, const char *value);
    /* Removes the tables that set() has made, if nothing of their own is left in them. */
    void (*tidy)(struct settings_tree tree, struct settings_tree original);
};

extern const struct launcher_format heroic_format, lutris_format, bottles_format;
