/* Lightmapped bump. The game sends modes 8 and 9 for it, which only its NVIDIA dispatcher knows.
 * On the ATI path no GL call names the textures, so the layer has to stand in the dispatch pointer.
 */
#pragma once

#include "games/kotor/memory/findings.h"

/* The game sets the pointer anew for each context, before it builds its shaders. Until it
 * has done so once, the outcome is left as it is. */
void dispatcher_wrap(const struct image *image, enum repair_outcome *outcome);

struct context;

/* Loads the variants of its own shaders, if it is in place. */
void dispatcher_prepare(struct context *context);
