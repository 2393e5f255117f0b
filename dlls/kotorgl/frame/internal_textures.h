/* Textures of the layer's own. Call these between internal_calls_begin and internal_calls_end. */
#pragma once

#include "state/context.h"

struct texture_shape {
    enum texture_target target; /* 1D, 2D or cube; or 2D multisample */
    GLenum format;
    GLint width, height, levels, samples;
};

/* One level of one face. */
struct texture_image {
    GLuint texture;
    GLenum target;
    GLint level;
};

/* How pixels of an internal format travel to and from the driver without loss. */
struct pixel_layout {
    GLenum format, type;
    unsigned size;
};

struct pixel_layout pixel_layout_of(GLenum internal_format);
GLenum depth_attachment_of(GLenum internal_format);

int shape_faces(const struct texture_shape *shape);
GLenum shape_image_target(const struct texture_shape *shape, int face);

static inline GLint level_size(GLint size, GLint level)
{
    return max(size >> level, 1);
}

/* With undefined texels and no filtering. It is left bound on unit 0. */
struct driver_object internal_texture_create(struct context *context,
                                             const struct texture_shape *shape);

/* Gives the bound texture such images. A size of 0 empties them. */
void internal_texture_define(struct context *context, const struct texture_shape *shape);
void internal_texture_delete(struct context *context, struct driver_object *texture);

void attach_image(GLenum framebuffer_target, GLenum attachment, struct texture_image image);

/* Needs framebuffer 0 bound and OVERRIDE_BLITS, but no tracked context. */
void blit_image(struct texture_image from, struct texture_image to, GLint width, GLint height);
