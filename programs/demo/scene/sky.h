#pragma once

#include "engine/materials.h"

/* Dusk, with mountains and a ringed planet. The direction is a unit vector. */
vec4 sky_color(vec4 direction);

struct model create_sky(void);
