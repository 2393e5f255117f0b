/* Lightmaps and reflection maps, traced from the plan of the room. */
#pragma once

#include "engine/texture.h"
#include "shapes.h"

const struct texture *bake_lightmap(const struct surface *surface, int width, int height);
const struct texture *bake_reflection_cube(void);
const struct texture *bake_sphere_map(void);
