/* Makes one repair in the game's memory. */
#pragma once

#include "games/kotor/memory/findings.h"

/* Applies it whole or not at all, and logs which and why. */
struct repair_finding repair_apply(const struct image *image, const struct repair *repair,
                                   bool has_patch_manager);
