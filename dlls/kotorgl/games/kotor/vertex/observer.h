/* The names of the rewrites, and a way to follow them. */
#pragma once

#include <stdbool.h>

#define VP_SPECULAR_LIGHTMAP "specular lightmap"
#define VP_SPHERE_MAP "sphere map"
#define VP_TRANSLATION "VP1.0 translation"
#define VP_BUMP_LIGHT_BONE "bump light's fourth bone"
#define VP_BUMP_LIGHT_FOG "bump light's fog"
#define VP_NORMAL_MAP "normal map"
#define VP_DEFAULT_COLOR "default colour"
#define VP_DEFAULT_FOG "default fog"

/* Hears of each count that a rewrite takes, and then of whether that rewrite was made. */
struct vp_observer {
    void (*count)(struct vp_observer *observer, const char *what, int expected, int found);
    void (*outcome)(struct vp_observer *observer, const char *rewrite, bool applied);
};
