/* The YAML files of Lutris and Bottles, and the JSON files of Heroic, which YAML includes. */
#pragma once

#include "util/text.h"

/* The absolute paths that are the values of these keys, at any depth; "~/" counts as HOME. The
 * keys end with NULL. A missing file has none, and a faulty one those before the fault. */
struct strings paths_under_keys(const char *file, const char *const *keys);

/* These take the launcher's own folder. */
struct strings lutris_game_files(const char *home);
struct strings bottle_folders(const char *home);
