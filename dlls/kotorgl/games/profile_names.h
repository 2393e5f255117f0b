/* The values of the setting "profile": auto, each game of list.h, and generic. Pure C. */
#pragma once

#include "base/setting_table.h"
#include "games/list.h"

#define PROFILE_OF(name) PROFILE_##name,
enum { PROFILE_AUTO, FOR_EACH_GAME(PROFILE_OF) PROFILE_GENERIC };

extern const struct choice profile_choices[];
