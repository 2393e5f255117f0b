/* Draws from arrays. Each has the driver brought up to date (state_table.c, then arrays.c), and is
 * appended to the batch by its call through "host" (host/batch.h). One that reads the program's
 * memory then flushes the batch, since the program may change that memory on return. Any other
 * waits until the batch is full, or a call has to go through Wine, as a swap does. */
#include "api/prepare.h"
#include "host/batch.h"
#include "state/geometry/arrays.h"
#include "state/geometry/index_range.h"
#include "state/geometry/small_draws.h"

/* Sends all state but the arrays. In a display list, or if the arrays are not tracked, it sends
 * them too and returns false: the draw then has to be passed on as it came. */
static bool prepare_draw(struct context *context)
{
    const bool is_usual = executes_now(context) && !context->arrays.is_untracked;

    /* A game's profile tells its cameras and its load screens by their draws. */
    if (quirks.note_draw)
        quirks.note_draw(context);
    if (!is_usual) {
        prepare(context, NEEDS_DRAW);
        return false;
    }
    send_state(context, GROUP_GATHERED | NEEDS_DRAW_BUT_ARRAYS);
    /* The draw makes Mesa take up a material that it was holding back; see materials.h. */
    context->materials.is_pending = false;
    return true;
}

static bool arrays_are_in_buffers(const struct context *context)
{
    return !(context->arrays.wanted.enabled & ~context->arrays.slots_in_buffers);
}

void handle_glDrawArrays(struct context *context, GLenum mode, GLint first, GLsizei count)
{
    bool may_wait = prepare_draw(context);

    if (may_wait && !copy_small_draw(context, &first, count)) {
        arrays_send_enabled(context);
        may_wait = arrays_are_in_buffers(context);
    }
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
    arrays_send_buffer(context, BUFFER_OF_INDICES, buffer);
    if (can_read_indices && copy_small_indexed_draw(context, indices, count))
        return DRAW_FROM_COPY;
    arrays_send_enabled(context);
    if (buffer && arrays_are_in_buffers(context))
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
