/* A small frame in the game's manner: a picture, a screen effect through a pbuffer, and a ramp. */
#pragma once

#include "client.h"

struct effect {
    HPBUFFERARB pbuffer;
    HDC dc;
    GLuint texture, screen_copy, shader;
    int size;
};

/* How to look at the picture, and what has been done to it. */
enum { READ_BACK = 0, ON_SCREEN = 1, INVERTED = 2, RAMPED = 4 };

/* Bottom left, bottom right, top left, top right. */
extern const struct color quarter_colors[4];

/* Fills the client area with quarters. The nth has the depth (n + 1) / 8 and stencil n + 1. */
void paint_picture(const struct window *window);

/* Looks at the four corner pixels, and near the middle. */
bool shows_picture(const struct window *window, unsigned view);
#define CHECK_PICTURE(window, view) CHECK(shows_picture((window), (view)))

/* Draws the part of the bound 2D texture that holds a copy of the window. */
void draw_screen_copy(const struct window *window);

struct effect create_effect(const struct window *window, int size);
void destroy_effect(const struct window *window, const struct effect *effect);

/* Copies the window, inverts the copy into the pbuffer with an ATI shader, and draws that back. */
void apply_effect(const struct window *window, const struct effect *effect);

/* Sets a ramp that differs in each channel. */
bool set_uneven_ramp(void);

/* All of the above, with checks. */
void check_whole_frame(const struct window *window);

/* Defines an ATI shader that multiplies two units' samples, and leaves it bound. */
GLuint define_product_shader(GLuint first_unit, GLuint second_unit, GLuint first_modifier);

/* A context of the window's format, made current on it. */
HGLRC add_context(const struct window *window, HGLRC share);

/* Before the first window. Unlike Xvfb, a virtual desktop (800x600 at first) has several
 * resolutions, and there Wine does not wait for a window manager when a window is closed. */
void enter_virtual_desktop(void);

/* An export of Wine's own opengl32.dll, or what its wglGetProcAddress gives. */
void *wine_function(const char *name);

/* Asks the driver, past the layer. Each context's names start at 1. */
int count_driver_objects_up_to(GLuint highest_name);
