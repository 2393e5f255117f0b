/* Reading from multisampled surfaces. GL allows it from a window but not from a framebuffer object,
 * which a pbuffer is, and which the window can be under Proton. So the layer resolves them all. */
#pragma once

#include "frame/surface.h"

extern const struct surface_listener resolve_listener;

/* For a read of the layer's own. Binds the surface's buffer, or a resolved copy of it. */
void resolve_bind_for_reading(struct context *context, struct surface *surface, GLenum buffer);
void resolve_bind_depth_for_reading(struct context *context, struct surface *surface);

/* A texture of the surface's real size with its colours, or 0 if there can be none. */
GLuint resolve_texture(struct context *context, struct surface *surface, GLenum buffer);
