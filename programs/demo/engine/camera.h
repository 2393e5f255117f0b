/* The game's camera. It stores no aspect ratio: each use asks GL for the viewport anew. */
#pragma once

#include <stdbool.h>

#include "vector.h"

struct camera {
    vec4 eye, right, up, back;
};

struct camera camera_towards(vec4 eye, vec4 target);

/* Pushes both matrices, and takes the projection and the culling planes from the viewport. */
void begin_camera(const struct camera *camera);
void end_camera(void);

/* Whether the camera that has begun may see anything between these two corners. */
bool is_in_view(vec4 low, vec4 high);

/* The unit direction through a pixel, counted from the top left. */
vec4 pick_direction(const struct camera *camera, int x, int y);

/* In fractions of the viewport, from the top left. False behind the camera. */
bool world_to_screen(const struct camera *camera, vec4 point, vec4 *place);
