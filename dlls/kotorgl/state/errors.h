/* The error flag. The layer's own errors never reach it. */
#pragma once

#include "state/context.h"

/* As in GL, the first error stays until it is read. */
void raise_error(struct context *context, GLenum error);

/* False if the driver turns out to have refused the Begin, which the layer then forgets. */
bool refuse_inside_begin(struct context *context);

/* For a call that is illegal between Begin and End. If true, the error has been raised. */
static ALWAYS_INLINE bool is_refused_inside_begin(struct context *context)
{
    return UNLIKELY(context->inside_begin) && refuse_inside_begin(context);
}

/* These bracket calls of the layer's that can fail, so that their errors stay apart from the
 * program's. The second returns the first error since. Both ask the driver, and so have no place in
 * a steady frame. */
void internal_calls_begin(struct context *context);
GLenum internal_calls_end(void);
