/* The driver keeps the matrices, and gets every call. The layer notes enough for a profile to tell
 * a game's cameras and its interface apart. Once the program has asked for a matrix, it also
 * follows the arithmetic, so as to answer without the driver. */
#pragma once

#include "state/quirks.h"

/* NULL if the driver has to answer. */
const GLfloat *matrices_query(struct context *context, GLenum name);

/* For a call that may change them unseen. */
static inline void matrices_forget(struct context *context)
{
    context->matrices.stacks[0].known = context->matrices.stacks[1].known = 0;
}

void follow_push(struct context *context);
void follow_pop(struct context *context);
void follow_identity(struct context *context);
void follow_unknown(struct context *context);
void follow_translation(struct context *context, GLfloat x, GLfloat y, GLfloat z);
void follow_scaling(struct context *context, GLfloat x, GLfloat y, GLfloat z);
void follow_rotation(struct context *context, GLfloat degrees, GLfloat x, GLfloat y, GLfloat z);
/* One of the two matrices is NULL. */
void follow_product(struct context *context, const GLfloat *floats, const GLdouble *doubles);
void follow_ortho(struct context *context, const GLdouble sides[6]);

/* For calls.ini. The argument is one of the calls above. */
#define NOTE_CHANGE(follow) \
    (note_call(context, NOTED_OTHER), UNLIKELY(context->matrices.are_followed) ? (follow) : (void)0)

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

    if (UNLIKELY(context->matrices.are_followed))
        follow_push(context);
    context->matrices.projection_depth += is_projection;
    note_call(context, is_projection ? NOTED_PROJECTION_PUSH : NOTED_OTHER_PUSH);
}

static inline void note_pop(struct context *context)
{
    NOTE_CHANGE(follow_pop(context));
    if (!acts_on_projection(context) || !context->matrices.projection_depth)
        return;
    context->matrices.projection_depth--;
    if (quirks.note_projection_pop)
        quirks.note_projection_pop(context);
}

static inline void note_ortho(struct context *context, const GLdouble sides[6])
{
    NOTE_CHANGE(follow_ortho(context, sides));
    if (quirks.note_ortho && acts_on_projection(context))
        quirks.note_ortho(context, sides);
}

/* This is how gluPerspective arrives. */
static inline void note_product(struct context *context, const GLdouble *matrix)
{
    NOTE_CHANGE(follow_product(context, NULL, matrix));
    if (quirks.note_perspective && matrix && acts_on_projection(context) && matrix[11] == -1)
        quirks.note_perspective(context, matrix[5] / matrix[0]);
}
