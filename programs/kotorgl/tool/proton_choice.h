#pragma once

#include "steam/tool_folder.h"

/* The one that KOTORGL_PROTON or "kotorgl steam-tool" has named, or else the newest for the tool's
 * runtime. If that cannot be started from inside Steam's container, this fails with the cure. */
const struct proton *choose_proton(const struct tool_folder *tool);
