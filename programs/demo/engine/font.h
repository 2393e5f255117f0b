/* Text in the game's two ways: textured quads for the GUI, and display lists for the console. */
#pragma once

#include "vector.h"

enum { LINE_HEIGHT = 12 };

void create_font(void);
int text_width(const char *text);

/* From the top left corner, with y going down. Both bind the font's texture. */
void draw_text(float x, float y, vec4 color, const char *text);
void draw_box(float x, float y, float width, float height, vec4 color);

void draw_console_text(float x, float y, const char *text);

/* For a new context. It deletes the old one's lists there, as the game does. */
void forget_console_font(void);
