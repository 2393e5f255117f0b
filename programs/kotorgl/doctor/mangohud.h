#pragma once

#include "game/search.h"
#include "launchers/steam_options.h"

/* Names a frame limit of MangoHud's that the layer's own cap keeps the game from reaching. */
void examine_mangohud(const struct game *game, const struct steam_options *options);
