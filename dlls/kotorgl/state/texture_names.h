/* The calls that take or return a texture's name. */
#pragma once

#include "state/context.h"

bool repeats_texture_binding(struct context *context, GLenum target, GLuint name);
void texture_bind(struct context *context, GLuint unit, GLenum target, GLuint name);
GLuint texture_driver_name(struct context *context, GLuint name);
GLuint texture_named(struct context *context, GLuint name, GLenum target);
GLuint image_driver_name(struct context *context, GLuint name, GLenum target);
GLuint texture_program_name(struct context *context, GLuint driver_name);
