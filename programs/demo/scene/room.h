/* The meshes that never move. */
#pragma once

#include "engine/texture.h"

void create_room(const struct texture *reflection);
void draw_room(void);

/* The grass shares the floor's lightmap. */
const struct texture *floor_lightmap(void);
void floor_lightmap_coordinates(vec4 point, float uv[2]);
