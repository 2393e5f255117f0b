/* What the layer follows of the matrices, which the driver keeps: enough for a profile to tell a
 * game's cameras and its interface apart. */
#pragma once

#include "state/quirks.h"

static inline void note_call(struct context *context, enum noted_call call)
{
    context->matrices.recent_calls = context->matrices.recent_calls << NOTED_CALL_BITS | call;
}

static inline bool acts_on_projection(const struct context *context)
{
    return context->raster.matrix_mode == GL_PROJECTION && executes_now(context);
}

static inline void note_push(struct context *context)
{
    const bool is_projection = acts_on_projection(context);

    context->matrices.projection_depth += is_projection;
    note_call(context, is_projection ? NOTED_PROJECTION_PUSH : NOTED_OTHER_PUSH);
}

static inline void note_pop(struct context *context)
{
    note_call(context, NOTED_OTHER);
    if (!acts_on_projection(context) || !context->matrices.projection_depth)
        return;
    context->matrices.projection_depth--;
    if (quirks.note_projection_pop)
        quirks.note_projection_pop(context);
}

static inline void note_ortho(struct context *context, GLdouble left, GLdouble right,
                              GLdouble bottom, GLdouble top)
{
    note_call(context, NOTED_OTHER);
    if (quirks.note_ortho && acts_on_projection(context))
        quirks.note_ortho(context, (GLdouble[]){left, right, bottom, top});
}

/* This is how gluPerspective arrives. */
static inline void note_product(struct context *context, const GLdouble *matrix)
{
    note_call(context, NOTED_OTHER);
    if (quirks.note_perspective && matrix && acts_on_projection(context) && matrix[11] == -1)
        quirks.note_perspective(context, matrix[5] / matrix[0]);
}
