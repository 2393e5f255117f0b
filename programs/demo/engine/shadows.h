/* Stencil shadows on the ground, hard or blurred. */
#pragma once

#include "vector.h"

/* The convex hull of two spheres. Each has its radius in w. */
struct caster {
    vec4 from, to;
};

void create_soft_shadows(void);
void destroy_soft_shadows(void);
int stencil_clear_value(void);

/* The shadows fade out from the focus, a point on the ground. */
void draw_shadows(const struct caster *casters, int count, vec4 to_light, vec4 focus);
