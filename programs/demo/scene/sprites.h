/* Light that is added to the picture, on quads that face the camera. */
#pragma once

#include "engine/materials.h"

void draw_particles(const struct view *view, float seconds);
void draw_blades(const struct view *view);
void draw_lens_flares(const struct view *view);
