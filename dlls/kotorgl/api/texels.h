/* Calls that count a texture's texels. They must not meet one that has grown with the picture: a
 * read would run past the end of the program's memory. */
#pragma once

#include "state/context.h"

/* A list hook, for calls that change the texels. */
void before_counting_texels(struct context *context, GLenum target, GLenum is_copy);

/* These run at once, even while a list is compiled, as the reads do. */
void before_reading_texels(struct context *context, GLenum target);
void before_reading_units_texels(struct context *context, GLenum texunit, GLenum target);
void before_reading_named_texels(struct context *context, GLuint name);
