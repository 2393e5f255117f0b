/* Reading from multisampled surfaces. GL allows it from a window but not from a framebuffer object,
 * which a pbuffer is, and which the window is too under Proton's scaling. So the layer resolves
 * them all. */
#pragma once

#include "state/framebuffers.h"

/* The surface must be bound for reading, with its buffer selected. If it has samples, this binds a
 * resolved copy in its place. */
void multisample_resolve(struct context *context, struct surface *surface, bool with_depth);

/* Pixels may have changed since the last resolve. */
void multisample_forget(struct context *context);

void multisample_destroy(struct context *context);
