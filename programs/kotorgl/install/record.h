/* The file in which "kotorgl install" notes what "kotorgl uninstall" has to undo. */
#pragma once

#include <stdbool.h>

#include "game/ini_keys.h"

#define INSTALL_RECORD_NAME "kotorgl-install.txt"

struct install_record {
    const char *path;
    bool exists;
    const char *problem; /* why it cannot be used, and what to do; or NULL */
    const char *version; /* of the kotorgl that wrote it, or NULL */
    struct ini_change *ini_changes;
};

/* Neither prints nor fails. */
struct install_record read_install_record(const char *game_directory);

/* The contents of this version's record. */
const char *format_install_record(const struct ini_change *ini_changes);
