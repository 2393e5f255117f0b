/* The game's files that go into a report. */
#pragma once

#include "game/search.h"

/* Both ini files, both logs and the newest dump of a frame. */
void gather_files(const struct game *game, bool with_shaders);
