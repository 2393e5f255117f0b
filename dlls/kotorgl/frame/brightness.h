/* The brightness pass: at the swap, the back buffer is copied and drawn back through the ramp.
 * The copy then serves to keep the ramp out of whatever the program reads or draws over. */
#pragma once

#include "host/gl.h"

struct context;

/* Just before the context's window is swapped. */
void brightness_apply(struct context *context);

/* Takes the ramp out of the back buffer again, if the last swap left it there. */
void brightness_restore_back_buffer(struct context *context);

void brightness_before_clear(struct context *context, GLbitfield mask, GLenum unused);
void brightness_before_write(struct context *context);
void brightness_before_leaving(struct context *context, HWND next_window);

/* True if it has bound the copy for reading, in place of the front buffer. */
bool brightness_before_read(struct context *context, bool with_depth);

void brightness_destroy(struct context *context);
