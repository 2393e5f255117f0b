/* Draws from arrays. Each has the driver brought up to date (state_table.c, then arrays.c), and is
 * appended to the batch by its call through "host" (host/batch.h). One that reads the program's
 * memory then flushes the batch, since the program may change that memory on return. */
#include "api/prepare.h"
#include "host/batch.h"
#include "state/geometry/arrays.h"
#include "state/geometry/index_range.h"
#include "state/geometry/small_draws.h"

/* False for the safe path, on which the driver has been sent everything. */
static bool prepare_draw(struct context *context)
{
    const bool is_usual = executes_now(context) && !context->arrays.is_untracked;

    if (quirks.note_draw)
        quirks.note_draw(context);
    if (!is_usual) {
        prepare(context, NEEDS_DRAW);
        return false;
    }
    send_state(context, GROUP_GATHERED | NEEDS_DRAW_BUT_ARRAYS);
    /* The draw makes Mesa take up a material that it was holding back. */
    context->materials.is_pending = false;
    return true;
}

/* True if the draw will read none of the program's memory through the arrays. */
static bool send_own_arrays(struct context *context)
{
    arrays_send_enabled(context);
    return !(context->arrays.wanted.enabled & ~context->arrays.slots_in_buffers);
}

void handle_glDrawArrays(struct context *context, GLenum mode, GLint first, GLsizei count)
{
    const bool may_wait = prepare_draw(context) &&
                          (copy_small_draw(context, &first, count) || send_own_arrays(context));

    host.glDrawArrays(mode, first, count);
    if (!may_wait)
        batch_flush();
}

enum indexed_draw {
    DRAW_FROM_BUFFERS, /* waits in the batch */
    DRAW_FROM_COPY,    /* so does this */
    DRAW_WITH_RANGE,   /* has 16-bit indices in the program's memory */
    DRAW_AS_GIVEN,
};

static enum indexed_draw prepare_indexed_draw(struct context *context, GLsizei count, GLenum type,
                                              const void **indices)
{
    const GLuint buffer = context->arrays.wanted.buffers[BUFFER_OF_INDICES];
    const bool can_read_indices = !buffer && *indices && type == GL_UNSIGNED_SHORT;

    if (!prepare_draw(context))
        return DRAW_AS_GIVEN;
    arrays_bind_internal_buffer(context, BUFFER_OF_INDICES, buffer);
    if (can_read_indices && copy_small_indexed_draw(context, indices, count))
        return DRAW_FROM_COPY;
    if (send_own_arrays(context) && buffer)
        return DRAW_FROM_BUFFERS;
    return can_read_indices && count > MAX_COPIED_INDICES ? DRAW_WITH_RANGE : DRAW_AS_GIVEN;
}

static void finish_indexed_draw(enum indexed_draw draw)
{
    if (draw != DRAW_FROM_BUFFERS && draw != DRAW_FROM_COPY)
        batch_flush();
}

void handle_glDrawElements(struct context *context, GLenum mode, GLsizei count, GLenum type,
                           const void *indices)
{
    const enum indexed_draw draw = prepare_indexed_draw(context, count, type, &indices);

    if (draw == DRAW_WITH_RANGE) {
        /* Mesa needs the range of such a draw, and would find it an index at a time. */
        const struct index_range range = find_index_range(indices, count);
        host.glDrawRangeElements(mode, range.lowest, range.highest, count, type, indices);
    } else {
        host.glDrawElements(mode, count, type, indices);
    }
    finish_indexed_draw(draw);
}

void handle_glDrawRangeElements(struct context *context, GLenum mode, GLuint start, GLuint end,
                                GLsizei count, GLenum type, const void *indices)
{
    const enum indexed_draw draw = prepare_indexed_draw(context, count, type, &indices);

    /* The range does not hold for the copy, but one that is backwards still has to be refused. */
    if (draw == DRAW_FROM_COPY && start <= end)
        host.glDrawElements(mode, count, type, indices);
    else
        host.glDrawRangeElements(mode, start, end, count, type, indices);
    finish_indexed_draw(draw);
}
