/* Pictures that the overlay paints on the processor. Pure C. */
#pragma once

#include <stdint.h>

#include "base/box.h"

struct tint {
    uint8_t red, green, blue, alpha;
};

struct canvas {
    struct tint *pixels; /* multiplied by their alpha, in rows from the top; NULL if it is empty */
    int width, height;
    uint32_t version; /* changes at each start */
};

/* Makes it transparent, at this size or one pixel wider. False, and empty, if memory ran out. */
bool canvas_start(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* These lay the tint over what is there, and leave out what falls outside. */
void canvas_blend(struct canvas *canvas, int x, int y, struct tint tint, int coverage);
void canvas_fill(struct canvas *canvas, struct box box, int corner_radius, struct tint tint);
