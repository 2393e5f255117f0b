/* Chooses the road to the driver: the batch, or straight through Wine. */
#pragma once

#include "base/util.h"

/* Whether calls wait in a batch. */
extern bool host_has_batch;

/* For DllMain. */
bool roads_start(HMODULE own_module);

/* Needs a current context. Does its work once, and logs which road it took and why. */
void host_choose_road(void);
