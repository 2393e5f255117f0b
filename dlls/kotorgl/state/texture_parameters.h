#pragma once

#include "state/context.h"

bool repeats_texture_parameter(struct context *context, GLenum target, GLenum pname, GLfloat value);
