#pragma once

#include "game/search.h"

/* Says what to set in the game's launcher so that Wine loads an installed layer. */
void print_launch_options(const struct game *game);
