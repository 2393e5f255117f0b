/* A draw of a few vertices from the program's memory is copied into the vertex store, so that it
 * can wait in the batch. */
#pragma once

#include "state/context.h"

/* Beyond these, copying costs more than the call into the unixlib that it saves. */
enum { MAX_COPIED_VERTICES = 16, MAX_COPIED_INDICES = 48 };

/* If true, the driver's arrays point at the copy, and so does the draw's own argument. */
bool copy_small_draw(struct context *context, GLint *first, GLsizei count);
bool copy_small_indexed_draw(struct context *context, const void **indices, GLsizei count);
