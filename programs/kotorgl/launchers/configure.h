/* Puts the layer's variables into the settings that Lutris, Heroic or Bottles has for a game, and
 * takes them out again. The backup beside such a file tells what was the player's. */
#pragma once

#include "game/search.h"
#include "util/update.h"

#define BACKUP_SUFFIX ".kotorgl-backup"

struct launcher_file {
    enum launcher launcher;
    const char *launcher_name, *path;
    bool loads_layer;     /* as it is now */
    const char *obstacle; /* why it cannot be changed, for a sentence; or NULL */
    const char *contents; /* what it should hold; NULL if it does, or there is an obstacle */
    bool needs_backup;
    struct launcher_file *next;
};

/* Neither writes, prints nor fails. NULL if no launcher has settings for the game. */
struct launcher_file *find_launcher_files(const struct game *game);

void stage_launcher_file(struct update *update, const struct launcher_file *file);

/* Removes the temporary files that a killed install has left beside those files. */
void remove_launcher_leftovers(const char *game_directory);

/* Says what it has done. Fails, with the file as it was, if the launcher is running. */
void restore_launcher_file(const char *path);
