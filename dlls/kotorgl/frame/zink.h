/* Zink in Mesa 22.3 leaves a pointer to a deleted context in the images that it last drew to, and
 * the next context crashes when it reuses their memory. The game deletes a context at every
 * restart. Images that the driver has stopped drawing to are safe. */
#pragma once

#include "frame/surface.h"

extern const struct surface_listener zink_listener;
