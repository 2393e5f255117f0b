/* kotorgl.ini, through the reader and the writer that the layer uses too. */
#pragma once

#include "base/settings_reader.h"
#include "game/search.h"

/* The file that the layer reads when this game starts. It need not exist. */
const char *settings_path(const struct game *game);

/* What the layer would make of that file and of this process's variables. "warn" hears of each
 * mistake, and may be NULL. Fails if the file is there but cannot be read. */
const struct settings_reading *read_settings(const char *path, void (*warn)(const char *message));

struct assignment {
    const char *name, *value;
};

/* NULL if the setting exists and can have that value. Otherwise it says what is allowed. */
const char *refusal_of(struct assignment assignment);

/* Changes the file in one step, and keeps all else that is in it. One that is missing is created.
 * The list ends with an empty one. Fails, with the file untouched, if any of it cannot be done. */
void store_settings(const char *path, const struct assignment *assignments);

/* Whether this is the file of comments that some release of the layer writes on its first run. */
bool is_unedited_settings_file(const char *path);
