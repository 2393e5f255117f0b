/* The calls that set up vertex arrays. The layer takes only arguments that every driver accepts.
 * At any other, it stops tracking the arrays for good. */
#include "state/geometry/array_calls.h"

#include "state/errors.h"
#include "state/geometry/arrays.h"
#include "state/geometry/buffer_copies.h"
#include "state/geometry/immediate.h"

enum { LONGEST_SURE_STRIDE = 2048, UNKNOWN = -1 };

#define TYPE(name) (1 << ((name)-GL_BYTE))
#define WIDE_TYPES (TYPE(GL_SHORT) | TYPE(GL_INT) | TYPE(GL_FLOAT))
#define ALL_TYPES (2 * TYPE(GL_FLOAT) - 1)

static const char unknown_array[] = "an array that the layer does not track";

bool stop_tracking_arrays(struct context *context, const char *cause)
{
    if (!context->arrays.is_untracked) {
        flush_vertices(context);
        arrays_send_all(context);
        arrays_note_untracked(&context->arrays, cause);
    }
    return false;
}

/* A list reads the arrays as it is compiled, even in a primitive, where nothing can be sent. */
static bool changed(struct context *context, uint32_t groups)
{
    mark_dirty(context, groups);
    if (UNLIKELY(context->compiler))
        arrays_send_all(context);
    return true;
}

static void set_array(struct array_state *state, unsigned slot, struct array array)
{
    state->wanted.arrays[slot] = array;
    state->dirty_slots |= 1u << slot;
    state->slots_in_buffers &= ~(1u << slot);
    state->slots_in_buffers |= (uint32_t)(array.buffer != 0) << slot;
}

static bool is_sure_format(unsigned slot, GLint size, GLenum type)
{
    GLint least = slot == ARRAY_VERTEX ? 2 : slot == ARRAY_COLOR ? 3 : 1;
    unsigned types = slot == ARRAY_COLOR || slot >= ARRAY_GENERIC ? ALL_TYPES
                     : slot == ARRAY_NORMAL                       ? WIDE_TYPES | TYPE(GL_BYTE)
                                                                  : WIDE_TYPES;
    return size >= least && size <= 4 && type >= GL_BYTE && type <= GL_FLOAT && types & TYPE(type);
}

bool keep_pointer(struct context *context, unsigned slot, GLint size, GLenum type,
                  GLboolean normalized, GLsizei stride, const void *address)
{
    struct array_state *state = &context->arrays;

    if (!arrays_are_tracked(context))
        return false;
    if (is_refused_inside_begin(context))
        return true;
    if (slot == ARRAY_COUNT)
        return stop_tracking_arrays(context, unknown_array);
    if ((GLuint)stride > LONGEST_SURE_STRIDE || !is_sure_format(slot, size, type))
        return stop_tracking_arrays(context, "an array with an unusual size, type or stride");
    set_array(state, slot,
              (struct array){address, state->wanted.buffers[BUFFER_OF_VERTICES], stride, type, size,
                             normalized});
    return changed(context, GROUP_ARRAYS);
}

bool keep_array_enable(struct context *context, unsigned slot, bool on)
{
    uint32_t *enabled = &context->arrays.wanted.enabled;

    if (!arrays_are_tracked(context))
        return false;
    if (is_refused_inside_begin(context))
        return true;
    if (slot == ARRAY_COUNT)
        return stop_tracking_arrays(context, unknown_array);
    *enabled = (*enabled & ~(1u << slot)) | (uint32_t)on << slot;
    return changed(context, GROUP_ARRAYS);
}

bool keep_client_unit(struct context *context, GLenum unit)
{
    unit -= GL_TEXTURE0;
    if (!arrays_are_tracked(context) || unit >= (GLuint)driver.coordinate_sets)
        return false;
    if (is_refused_inside_begin(context))
        return true;
    if (unit >= COORDINATE_ARRAY_COUNT)
        return stop_tracking_arrays(context, unknown_array);
    context->arrays.wanted.client_unit = unit;
    return changed(context, GROUP_ARRAYS);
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
    return changed(context, GROUP_ARRAYS);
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
    return changed(context, GROUP_BUFFERS | GROUP_ARRAYS);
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
        set_array(state, slot, state->wanted.arrays[slot]);
    state->sent.client_unit = UNKNOWN;
    state->sent.buffers[BUFFER_OF_VERTICES] = state->sent.buffers[BUFFER_OF_INDICES] = UNKNOWN;
    /* Mesa 25 goes on with the formats from before the pop until an enable changes. */
    arrays_enable_internal(context, state->sent.enabled ^ 1u << ARRAY_VERTEX);
    changed(context, GROUP_BUFFERS | GROUP_ARRAYS);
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
