/* kotorgl's compatibility tool in each Steam, and what Steam starts the game with. Steam's files
 * are only read. */
#pragma once

#include "steam/steam.h"

enum steam_launch {
    LAUNCH_UNKNOWN,      /* Steam's settings cannot be read */
    LAUNCH_PLAIN,        /* they do not mention the layer */
    LAUNCH_WITH_TOOL,    /* which puts the DLLs in place at each start */
    LAUNCH_WITH_RUN,     /* "kotorgl run", which does too */
    LAUNCH_WITH_OVERRIDE /* the variables that "kotorgl install" prints */
};

enum steam_launch read_steam_launch(const struct steam *steam, const char *app_id);
