/* Sending vertex arrays to the driver. */
#include "state/geometry/arrays.h"

#include "base/log.h"

static const GLenum buffer_targets[BUFFER_SLOT_COUNT] = {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER};

void arrays_start(struct array_state *state)
{
    for (unsigned slot = 0; slot < ARRAY_COUNT; slot++)
        state->wanted.arrays[slot] =
            (struct array){.type = GL_FLOAT, .size = slot == ARRAY_NORMAL ? 3 : 4};
    state->sent = state->wanted;
    if (!driver.array_calls)
        arrays_note_untracked(state, "a driver without buffer objects or generic arrays");
}

void arrays_note_untracked(struct array_state *state, const char *cause)
{
    if (!state->is_untracked)
        log_line(LOG_INFO, "a context leaves the geometry fast paths, because of %s", cause);
    state->is_untracked = true;
    state->wanted.lock = state->sent.lock = (struct array_lock){0};
}

static void select_unit(struct context *context, GLuint unit)
{
    if (context->arrays.sent.client_unit == unit)
        return;
    host.glClientActiveTexture(GL_TEXTURE0 + unit);
    context->arrays.sent.client_unit = unit;
    mark_dirty(context, GROUP_ARRAYS);
}

void arrays_send_buffer(struct context *context, enum buffer_slot slot, GLuint buffer)
{
    if (context->arrays.sent.buffers[slot] == buffer)
        return;
    host.glBindBuffer(buffer_targets[slot], buffer);
    context->arrays.sent.buffers[slot] = buffer;
    mark_dirty(context, GROUP_BUFFERS | GROUP_ARRAYS);
}

void array_send_pointer(struct context *context, enum array_slot slot, const struct array *array)
{
    arrays_send_buffer(context, BUFFER_OF_VERTICES, array->buffer);
    if (slot == ARRAY_VERTEX) {
        host.glVertexPointer(array->size, array->type, array->stride, array->address);
    } else if (slot == ARRAY_NORMAL) {
        host.glNormalPointer(array->type, array->stride, array->address);
    } else if (slot == ARRAY_COLOR) {
        host.glColorPointer(array->size, array->type, array->stride, array->address);
    } else if (slot < ARRAY_GENERIC) {
        select_unit(context, slot - ARRAY_COORDINATES);
        host.glTexCoordPointer(array->size, array->type, array->stride, array->address);
    } else {
        host.glVertexAttribPointerARB(slot - ARRAY_GENERIC, array->size, array->type,
                                      array->normalized, array->stride, array->address);
    }
    context->arrays.sent.arrays[slot] = *array;
    context->arrays.dirty_slots |= 1u << slot;
    mark_dirty(context, GROUP_ARRAYS);
}

static void send_enable(struct context *context, enum array_slot slot, bool on)
{
    static const GLenum names[] = {GL_VERTEX_ARRAY, GL_NORMAL_ARRAY, GL_COLOR_ARRAY,
                                   GL_TEXTURE_COORD_ARRAY};

    if (slot >= ARRAY_GENERIC) {
        (on ? host.glEnableVertexAttribArrayARB
            : host.glDisableVertexAttribArrayARB)(slot - ARRAY_GENERIC);
        return;
    }
    if (slot >= ARRAY_COORDINATES)
        select_unit(context, slot - ARRAY_COORDINATES);
    (on ? host.glEnableClientState
        : host.glDisableClientState)(names[min(slot, ARRAY_COORDINATES)]);
}

static inline void send_enables(struct context *context, uint32_t slots)
{
    uint32_t changes = slots ^ context->arrays.sent.enabled;

    if (!changes)
        return;
    for (; changes; changes &= changes - 1)
        send_enable(context, __builtin_ctz(changes), slots >> __builtin_ctz(changes) & 1);
    context->arrays.sent.enabled = slots;
    mark_dirty(context, GROUP_ARRAYS);
}

static NOINLINE void send_lock(struct context *context, struct array_lock lock)
{
    struct array_lock *sent = &context->arrays.sent.lock;

    if (sent->first == lock.first && sent->count == lock.count)
        return;
    if (sent->count)
        host.glUnlockArraysEXT();
    if (lock.count)
        host.glLockArraysEXT(lock.first, lock.count);
    *sent = lock;
    mark_dirty(context, GROUP_ARRAYS);
}

/* A lock is only a hint, and its range would not hold for vertices in the layer's store. */
void arrays_enable_internal(struct context *context, uint32_t slots)
{
    if (UNLIKELY(context->arrays.sent.lock.count))
        send_lock(context, (struct array_lock){0});
    send_enables(context, slots);
}

static void send_pointers(struct context *context, uint32_t slots)
{
    struct array_state *state = &context->arrays;

    for (uint32_t left = slots & state->dirty_slots; left; left &= left - 1)
        array_set_internal(context, __builtin_ctz(left),
                           &state->wanted.arrays[__builtin_ctz(left)]);
    state->dirty_slots &= ~slots;
}

void arrays_send_enabled(struct context *context)
{
    send_pointers(context, context->arrays.wanted.enabled);
    arrays_enable_internal(context, context->arrays.wanted.enabled);
}

void arrays_send_buffers(struct context *context)
{
    for (int slot = 0; slot < BUFFER_SLOT_COUNT; slot++)
        arrays_send_buffer(context, slot, context->arrays.wanted.buffers[slot]);
    mark_clean(context, GROUP_BUFFERS);
}

void arrays_send_all(struct context *context)
{
    send_pointers(context, UINT32_MAX);
    send_enables(context, context->arrays.wanted.enabled);
    send_lock(context, context->arrays.wanted.lock);
    select_unit(context, context->arrays.wanted.client_unit);
    arrays_send_buffers(context);
    mark_clean(context, GROUP_ARRAYS);
}
