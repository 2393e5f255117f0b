#pragma once

#include "state/context.h"

/* NULL for a proxy or a bad target. */
struct texture *texture_about_to_change(struct context *context, GLenum image_target);
void before_new_image(struct context *context, GLenum target, GLenum internal_format);
void note_image_size(struct context *context, GLenum target, GLint level, SIZE size);
void before_changed_image(struct context *context, GLenum target, GLenum is_copy);
GLenum texture_target_of_image(GLenum image_target);
bool format_has_depth_or_stencil(GLenum format);
bool texture_is_complete(struct context *context, struct texture *texture);
void texture_suspend_comparison(struct context *context, struct texture *texture);
void textures_resume_comparison(struct context *context);
void texture_copy_parameters(struct context *context, enum texture_target target, GLuint from,
                             GLuint to);
