/* Two duellists on the dais, and an acolyte and a gilded priest in the fog by the gate. */
#pragma once

#include "engine/texture.h"

enum { DUELLIST_COUNT = 2 };

struct blade {
    vec4 from, to, color;
};

void create_figures(const struct texture *reflection);
void pose_figures(float seconds);

/* These use the last pose. */
struct blade blade_of(int duellist);
void draw_figure_shadows(void);
void draw_figures(void);
