/* The calls that set up vertex arrays. The layer takes only arguments that every driver accepts.
 * At any other, it stops tracking the arrays for good. */
#include "state/geometry/array_calls.h"

#include "state/errors.h"
#include "state/geometry/arrays.h"
#include "state/geometry/buffer_copies.h"
#include "state/geometry/immediate.h"

enum { UNKNOWN = -1 };

bool stop_tracking_arrays(struct context *context, const char *cause)
{
    if (!context->arrays.is_untracked) {
        flush_vertices(context);
        arrays_send_all(context);
        arrays_note_untracked(&context->arrays, cause);
    }
    return false;
}

static bool keep_lock(struct context *context, struct array_lock lock, bool is_valid)
{
    if (!arrays_are_tracked(context))
        return false;
    if (is_refused_inside_begin(context))
        return true;
    if (!is_valid)
        return stop_tracking_arrays(context, "an invalid glLockArraysEXT or glUnlockArraysEXT");
    context->arrays.wanted.lock = lock;
    return arrays_changed(context, GROUP_ARRAYS);
}

bool keep_array_lock(struct context *context, GLint first, GLsizei count)
{
    return keep_lock(context, (struct array_lock){first, count},
                     first >= 0 && count > 0 && !context->arrays.wanted.lock.count);
}

bool keep_array_unlock(struct context *context)
{
    return keep_lock(context, (struct array_lock){0}, context->arrays.wanted.lock.count);
}

bool keep_buffer_binding(struct context *context, GLenum target, GLuint buffer)
{
    enum buffer_slot slot = target == GL_ARRAY_BUFFER ? BUFFER_OF_VERTICES : BUFFER_OF_INDICES;

    if (target != GL_ARRAY_BUFFER && target != GL_ELEMENT_ARRAY_BUFFER) {
        buffer_copy_forbid(context, buffer);
        return false;
    }
    if (!arrays_are_tracked(context))
        return false;
    if (is_refused_inside_begin(context))
        return true;
    /* This may be the bind that makes the driver create the object, so it cannot wait. */
    if (buffer)
        arrays_send_buffer(context, slot, buffer);
    context->arrays.wanted.buffers[slot] = buffer;
    return arrays_changed(context, GROUP_BUFFERS | GROUP_ARRAYS);
}

static bool refers_to(const struct array_set *set, GLuint buffer)
{
    bool found = false;

    for (int slot = 0; slot < ARRAY_COUNT; slot++)
        found |= set->arrays[slot].buffer == buffer;
    return found || set->buffers[BUFFER_OF_VERTICES] == buffer ||
           set->buffers[BUFFER_OF_INDICES] == buffer;
}

static void forget_buffer(struct context *context, GLuint buffer)
{
    struct array_state *state = &context->arrays;

    /* Drivers differ in what a pop makes of a buffer that has been deleted. */
    for (const struct client_frame *frame = state->stack; frame < state->stack + state->depth;
         frame++) {
        if (frame->has_arrays && refers_to(&frame->saved, buffer))
            arrays_note_untracked(state, "the deletion of a buffer that has been pushed");
    }

    for (int slot = 0; slot < BUFFER_SLOT_COUNT; slot++) {
        if (state->wanted.buffers[slot] == buffer)
            state->wanted.buffers[slot] = state->sent.buffers[slot] = 0;
    }
    for (int slot = 0; slot < ARRAY_COUNT; slot++) {
        if (state->wanted.arrays[slot].buffer == buffer) {
            state->wanted.arrays[slot].buffer = state->sent.arrays[slot].buffer = 0;
            state->slots_in_buffers &= ~(1u << slot);
        }
    }
}

void handle_glDeleteBuffers(struct context *context, GLsizei n, const GLuint *buffers)
{
    host.glDeleteBuffers(n, buffers);
    for (GLsizei i = 0; buffers && i < n; i++) {
        buffer_copy_delete(context, buffers[i]);
        if (buffers[i] && !context->arrays.is_untracked)
            forget_buffer(context, buffers[i]);
    }
}

void handle_glPushClientAttrib(struct context *context, GLbitfield mask)
{
    struct array_state *state = &context->arrays;

    if (state->depth == CLIENT_STACK_DEPTH)
        stop_tracking_arrays(context, "a client attribute stack deeper than 16");
    if (!state->is_untracked)
        state->stack[state->depth++] =
            (struct client_frame){mask & GL_CLIENT_VERTEX_ARRAY_BIT, state->wanted};
    host.glPushClientAttrib(mask);
}

void handle_glPopClientAttrib(struct context *context)
{
    struct array_state *state = &context->arrays;

    host.glPopClientAttrib();
    if (state->is_untracked || !state->depth || !state->stack[--state->depth].has_arrays)
        return;

    /* The driver had been sent everything at the push. */
    state->wanted = state->sent = state->stack[state->depth].saved;
    for (int slot = 0; slot < ARRAY_COUNT; slot++)
        set_wanted_array(state, slot, state->wanted.arrays[slot]);
    state->sent.client_unit = UNKNOWN;
    state->sent.buffers[BUFFER_OF_VERTICES] = state->sent.buffers[BUFFER_OF_INDICES] = UNKNOWN;
    /* Mesa 25 goes on with the formats from before the pop until an enable changes. */
    arrays_enable_internal(context, state->sent.enabled ^ 1u << ARRAY_VERTEX);
    arrays_changed(context, GROUP_BUFFERS | GROUP_ARRAYS);
}

bool arrays_query(const struct context *context, GLenum name, GLint *value)
{
    const struct array_set *wanted = &context->arrays.wanted;
    unsigned slot = array_slot_named(context, name);

    if (context->arrays.is_untracked)
        return false;
    if (slot != ARRAY_COUNT)
        *value = wanted->enabled >> slot & 1;
    else if (name == GL_CLIENT_ACTIVE_TEXTURE)
        *value = GL_TEXTURE0 + wanted->client_unit;
    else if (name == GL_ARRAY_BUFFER_BINDING)
        *value = wanted->buffers[BUFFER_OF_VERTICES];
    else if (name == GL_ELEMENT_ARRAY_BUFFER_BINDING)
        *value = wanted->buffers[BUFFER_OF_INDICES];
    else
        return false;
    return true;
}
