/* The screen effects, which the game calls frame buffer effects. */
#pragma once

#include "mesh.h"
#include "texture.h"

void create_effects(void);
void destroy_effects(void);

/* Sets bit 0 of the stencil buffer where the picture is to be distorted. */
void mark_distortion(const struct mesh *shape);

/* Speed blur, glow, distortion and scan noise, as far as they are switched on. */
void draw_first_effects(const struct texture *ripples, const struct texture *noise);
void draw_saturation(float saturation, vec4 tint);
