/* Chooses the profile of one of the games in list.h, or none. */
#pragma once

#include "games/profile_names.h"

/* For DllMain. Unless the settings or the file name decide, the executable is looked at when a
 * context first becomes current. */
void profile_install(void);
