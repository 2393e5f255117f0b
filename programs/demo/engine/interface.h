/* The game's way of drawing an interface. A layer has a unit projection. Within it, viewports place
 * and clip rectangles, and their contents are drawn as fractions of them. */
#pragma once

#include "layout.h"
#include "screen.h"
#include "texture.h"

/* A layer with one rectangle. If that exceeds the screen, it returns false and has not begun. */
bool begin_panel(struct box box);
void end_panel(void);

/* The same for a rectangle, which is placed within the last one and not clipped to it. */
bool begin_rectangle(struct box box);
void end_rectangle(void);

struct box whole_screen(void);

/* Each of these two has a rectangle of its own. */
void draw_fill(struct box box, const GLubyte color[4]);
void draw_image(struct box box, const struct texture *texture);

/* Between glBegin and glEnd: a textured quad within the current rectangle. */
void send_image_quad(struct box box, struct span span);

/* Around a camera inside a rectangle. */
void begin_3d_view(void);
void end_3d_view(void);
