#pragma once

#include "steam/tool_folder.h"

/* The one that KOTORGL_PROTON or "kotorgl steam-tool" has named. If that cannot be started from
 * inside Steam's container, it says why, and returns the nearest that can. If there is none, it
 * gives the cure, in a dialog too if a player is waiting, and exits. */
const struct proton *choose_proton(const struct tool_folder *tool, bool player_waits);
