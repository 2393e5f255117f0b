/* Chooses the profile of one of the games in list.h, or none. */
#pragma once

#include "base/setting_table.h"

/* The values of the setting "profile": auto, each game, and generic. */
extern const struct choice profile_choices[];

/* For DllMain. Unless the settings or the file name decide, the executable is looked at when a
 * context first becomes current. */
void profile_install(void);
