#pragma once

#include "state/context.h"

bool repeats_texture_parameter(struct context *context, GLenum target, GLenum pname, GLfloat value);

/* After quirks.clamp_to_edge has changed. False if memory ran out. */
bool textures_follow_clamp_quirk(struct context *context);
