/* The state that counts in pixels: the viewport, the scissor box, and the sizes of lines and
 * points. It goes to the driver at once, until the context has a scaled drawable. From then on it
 * waits for a draw, and is sent as that draw's framebuffer needs it. */
#pragma once

#include "state/context.h"

/* Whatever the program has not set yet starts out as for a window of this size. */
void viewport_start_scaling(struct context *context, SIZE size);

/* Sends GL_MULTISAMPLE too, which also depends on that framebuffer. */
void viewport_send(struct context *context);
/* After the driver's values have changed behind its back. */
void viewport_forget(struct context *context);

/* The number of values, or 0 if the driver has to answer. */
int viewport_query(struct context *context, GLenum name, GLfloat values[4]);
