/* Makes one repair in the game's memory. */
#pragma once

#include "kotor/memory/table.h"

/* Applies it whole or not at all, and logs which and why. */
bool repair_apply(const struct image *image, const struct repair *repair);
