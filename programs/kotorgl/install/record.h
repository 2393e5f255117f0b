/* The file in which kotorgl notes what "kotorgl uninstall" has to undo. */
#pragma once

#include <stdbool.h>

#include "game/ini_keys.h"
#include "util/text.h"

#define INSTALL_RECORD_NAME "kotorgl-install.txt"

/* How far kotorgl has come with switching soft shadows on, which it does only once. */
enum offer { OFFER_UNKNOWN, OFFER_WAITING, OFFER_SETTLED };

struct install_record {
    const char *path;
    bool exists;
    const char *problem; /* why it cannot be used, and what to do; or NULL */
    const char *version; /* of the kotorgl that wrote it, or NULL */
    bool is_by_install;  /* and not only by a start through "kotorgl run" or the Steam tool */
    enum offer soft_shadows;
    struct ini_change *ini_changes;
    struct strings launcher_files; /* those that were given the layer's variables */
};

/* Neither prints nor fails. */
struct install_record read_install_record(const char *game_directory);

/* The contents of this version's record. */
const char *format_install_record(const struct install_record *record);
