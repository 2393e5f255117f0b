/* Chooses the road to the driver: the batch, which kotorgl.so replays, or direct, through Wine's
 * opengl32. Entering Unix code is costly, and the batch does so once for many calls. */
#pragma once

#include "base/util.h"

/* Whether calls wait in a batch. */
extern bool host_has_batch;

/* For DllMain. */
bool roads_start(HMODULE own_module);

/* Needs a current context. Does its work once, and logs which road it took and why. */
void host_choose_road(void);
