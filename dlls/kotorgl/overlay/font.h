/* Text on a canvas, in DejaVu Sans. It is UTF-8. For one thread at a time. */
#pragma once

#include "overlay/canvas.h"

enum alignment { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT };

struct pen {
    float size; /* of the em, in pixels */
    struct tint tint;
    enum alignment alignment;
};

int font_width(struct pen pen, const char *text);

/* One line, in the middle of the box's height. If it is too long, it ends in an ellipsis. */
void font_draw(struct canvas *canvas, struct box box, struct pen pen, const char *text);

/* As many lines as it takes, from the box's top and left. Returns their height. The canvas may be
 * NULL. */
int font_draw_wrapped(struct canvas *canvas, struct box box, struct pen pen, const char *text);
