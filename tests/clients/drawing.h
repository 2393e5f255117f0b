/* Small pictures, and reading them back. */
#pragma once

#include "extensions.h"
#include "window.h"

struct color {
    GLubyte red, green, blue, alpha;
};

/* The largest difference in any channel. */
int color_distance(struct color a, struct color b);

struct color read_pixel(int x, int y);

/* What the X server shows, in GL's coordinates. Alpha is 255. */
struct color read_screen_pixel(const struct window *window, int x, int y);

void clear_to(struct color color);

/* A rectangle in clip coordinates, with coordinate set 0 running from 0 to 1. */
void draw_rectangle(float left, float bottom, float right, float top);
void fill_viewport(void);

/* Gives the texture bound to the target one complete level of one colour, on every face. */
void fill_texture(GLenum target, struct color color);

/* Generates such a texture and leaves it bound. */
GLuint make_texture(GLenum target, struct color color);

GLint get_integer(GLenum name);
