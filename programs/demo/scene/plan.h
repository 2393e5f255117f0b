/* The plan of the room, a roofless temple hall. The meshes, the baked light and the reflections all
 * come from it. The camera looks along y, over a dais and a pool, to a round gate. */
#pragma once

#include "vector.h"

#define HALL_HALF_WIDTH 9.0f
#define HALL_NEAR (-6.0f)
#define HALL_FAR 12.0f
#define WALL_HEIGHT 3.6f

#define GATE_CENTRE ((vec4){0, HALL_FAR, 2.9f})
#define GATE_RADIUS 2.9f
#define GATE_OUTER_RADIUS 3.65f

#define POOL_CENTRE ((vec4){0, 4.9f, 0})
#define POOL_RADIUS 4.5f
#define WATER_LEVEL 0.1f

#define DAIS_CENTRE ((vec4){0, -1.6f, 0.01f})
#define DAIS_RADIUS 2.5f

#define COLUMN_RADIUS 0.42f
#define LAMP_RADIUS 0.17f

#define EYE ((vec4){0, -7.0f, 2.05f})
#define LOOK_AT ((vec4){0, 3, 1.25f})
#define TO_SUN unit((vec4){-0.72f, 0.26f, 0.62f})
#define SUN_COLOR ((vec4){1.0f, 0.7f, 0.4f})
#define LAMP_COLOR ((vec4){1.0f, 0.55f, 0.18f})

/* The foot of each, with its height in w. */
static const vec4 columns[] = {
    {-5.6f, -1.4f, 0, 6.2f}, {-5.6f, 2.6f, 0, 6.2f}, {-5.6f, 6.6f, 0, 6.2f},
    {-5.6f, 10.4f, 0, 6.2f}, {5.6f, 2.6f, 0, 6.2f},  {5.6f, 6.6f, 0, 6.2f},
    {5.6f, 10.4f, 0, 6.2f},
};

/* The middle of each flame. */
static const vec4 lamps[] = {
    {-4.1f, 0.9f, 1.3f},
    {4.1f, 0.9f, 1.3f},
    {-3.5f, 10.2f, 1.3f},
    {3.5f, 10.2f, 1.3f},
};
