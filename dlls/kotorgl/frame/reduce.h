/* Reading from a scaled surface. The program gets a copy at the size that it believes in. */
#pragma once

#include "frame/surface.h"

/* Has to come before the resolve's. */
extern const struct surface_listener reduce_listener;
