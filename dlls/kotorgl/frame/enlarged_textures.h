/* Textures that hold the whole of a scaled picture. They grow with it, so that the picture loses
 * nothing on its way through them, and the program's coordinates, which are ratios, still apply. */
#pragma once

#include "state/context.h"

/* For glCopyTexSubImage2D and glCopyTexImage2D. True if they have made the copy. */
bool copy_into_enlarged(struct context *context, GLenum target, GLint level, POINT to,
                        struct area from);
bool copy_as_enlarged(struct context *context, GLenum target, GLint level, GLenum format,
                      struct area from, GLint border);

/* Before any other call that counts a texture's texels, with no list open in the driver. The
 * texture gets the size that the program gave it. */
void reduce_texture(struct context *context, struct texture *texture);
/* 0 unless the query is for a side of an enlarged texture. */
GLint believed_texture_side(struct context *context, GLenum target, GLint level, GLenum name);

/* An enlarged side is rounded to whole texels, which would blur a picture that is drawn back. So
 * the coordinates of gathered primitives are corrected for it. */
bool samples_enlarged_texture(const struct context *context);
void correct_coordinates(struct context *context);
