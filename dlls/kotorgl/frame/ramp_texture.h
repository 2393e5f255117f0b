/* The program's gamma ramp as a texture, for a filter to look colours up in. */
#pragma once

#include "state/context.h"

/* 0 if the ramp is neutral, or if the driver cannot hold it, which has then been logged. */
GLuint ramp_texture(struct context *context);
