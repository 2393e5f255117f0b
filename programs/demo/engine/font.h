/* Text in the game's two ways: textured quads for the GUI, and display lists for the console. */
#pragma once

#include "vector.h"

/* Needs the game's size: a large one gets a font of twice the height. */
void create_font(void);
int font_scale(void);
int line_height(void);
int text_width(const char *text);

/* One texel to a pixel, from the top left corner of the current rectangle. */
void draw_text(int x, int y, vec4 color, const char *text);

/* At these fractions of the viewport. */
void draw_console_text(float x, float y, const char *text);

/* For a new context. It deletes the old one's lists there, as the game does. */
void forget_console_font(void);
