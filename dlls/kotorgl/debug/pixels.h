/* Reads pixels back without leaving a trace in the program's state. */
#pragma once

#include "base/box.h"
#include "frame/internal_textures.h"
#include "frame/surface.h"

/* RGBA, with rows in GL's order. The bytes are NULL if they could not be read. */
struct pixels {
    int width, height;
    uint8_t *bytes;
};

struct pixels pixels_of_surface(struct context *context, struct surface *surface, GLenum buffer);

/* Of what the program draws to now, as it would read them. Not for a framebuffer of its own. */
struct pixels pixels_of_target(struct context *context);
SIZE size_of_target(const struct context *context);

/* The image of the texture that the driver has bound. Layers follow one another, as more rows. */
struct pixels pixels_of_image(struct context *context, GLenum image_target, GLint level);

/* Finds the box round all pixels that differ, in two pictures of one size. False if none does. */
bool pixels_differ(const struct pixels *a, const struct pixels *b, struct box *box);

/* Some of the channels, in rows from the top. The caller frees them. NULL if memory ran out. */
uint8_t *pixels_from_top(const struct pixels *pixels, int first, int count);

/* As NAME.png, opaque, and NAME-alpha.png, in grey. */
bool pixels_save_picture(const struct pixels *pixels, const char *name);

void pixels_free(struct pixels *pixels);
