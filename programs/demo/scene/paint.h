/* The textures that do not depend on the room's light. An alpha below 1 lets a reflection in. */
#pragma once

#include "engine/texture.h"

/* The stripes of the figures' one texture. */
enum paint { CLOAK, TUNIC, LEATHER, SKIN, BLACK, STEEL, GOLD, CRIMSON, PAINT_COUNT };

struct paints {
    const struct texture *paving, *masonry, *fluting, *inlay, *runes, *flame, *chrome;
    const struct texture *palette, *grass, *water, *halo, *ripples, *noise;
    struct texture *waves;
};

extern struct paints paints;

void create_paints(void);
void animate_waves(float seconds);

/* From 0 to 1, and always the same for the same number. */
float scatter(unsigned number);

/* Smooth, about -1 to 1, and repeating when x or y grows by the period, a power of two. */
float clouds(float x, float y, int period, int octaves);
