/* Vertex arrays and their two buffer bindings, held back until a call consumes them. */
#pragma once

#include "state/context.h"

void arrays_start(struct array_state *state);
/* The driver must have all of their state. */
void arrays_note_untracked(struct array_state *state, const char *cause);

void arrays_send_buffers(struct context *context);
void arrays_send_all(struct context *context);
/* Only what a draw from the program's arrays reads. */
void arrays_send_enabled(struct context *context);

/* These give the driver just what they are told to, as for a draw of the layer's. Wherever that is
 * not what the program has set, its state is sent again before it is next needed. */
void array_send_pointer(struct context *context, enum array_slot slot, const struct array *array);
void arrays_enable_internal(struct context *context, uint32_t slots);
void arrays_send_buffer(struct context *context, enum buffer_slot slot, GLuint buffer);

static inline bool arrays_are_alike(const struct array *one, const struct array *other)
{
    return one->address == other->address && one->buffer == other->buffer &&
           one->stride == other->stride && one->type == other->type && one->size == other->size &&
           one->normalized == other->normalized;
}

static inline void array_set_internal(struct context *context, enum array_slot slot,
                                      const struct array *array)
{
    if (!arrays_are_alike(&context->arrays.sent.arrays[slot], array))
        array_send_pointer(context, slot, array);
}
