/* Lightmapped bump. The game sends modes 8 and 9 for it, which only its NVIDIA dispatcher knows.
 * On the ATI path no GL call names the textures, so the layer has to stand in the dispatch pointer.
 */
#pragma once

#include "kotor/memory/image.h"

/* The game sets the pointer anew for each context, before it builds its shaders. */
void dispatcher_wrap(const struct image *image);
