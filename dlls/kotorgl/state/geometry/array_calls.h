#pragma once

#include "state/errors.h"
#include "state/geometry/arrays.h"

enum { LONGEST_SURE_STRIDE = 2048 };

#define TYPE_BIT(name) (1 << ((name)-GL_BYTE))
#define WIDE_TYPES (TYPE_BIT(GL_SHORT) | TYPE_BIT(GL_INT) | TYPE_BIT(GL_FLOAT))
#define ALL_TYPES (2 * TYPE_BIT(GL_FLOAT) - 1)

#define UNKNOWN_ARRAY "an array that the layer does not track"

/* Each keep_* is true if the layer has dealt with the call, and false if the driver has
 * to, after it has been sent all that the layer holds. */
bool keep_array_lock(struct context *context, GLint first, GLsizei count);
bool keep_array_unlock(struct context *context);
bool keep_buffer_binding(struct context *context, GLenum target, GLuint buffer);
/* The cause ends a sentence in the log, after "because of". */
bool stop_tracking_arrays(struct context *context, const char *cause);

/* Once another context has been in the group, a buffer's name may have lost its meaning. */
static inline bool arrays_are_tracked(struct context *context)
{
    if (UNLIKELY(context->share_group->has_been_shared))
        stop_tracking_arrays(context, "a second context in its share group");
    return !context->arrays.is_untracked;
}

/* A list reads the arrays as it is compiled, even in a primitive, where nothing can be sent. */
static inline bool arrays_changed(struct context *context, uint32_t groups)
{
    mark_dirty(context, groups);
    if (UNLIKELY(context->compiler))
        arrays_send_all(context);
    return true;
}

static inline void set_wanted_array(struct array_state *state, unsigned slot, struct array array)
{
    state->wanted.arrays[slot] = array;
    state->dirty_slots |= 1u << slot;
    state->slots_in_buffers &= ~(1u << slot);
    state->slots_in_buffers |= (uint32_t)(array.buffer != 0) << slot;
}

static inline bool is_sure_format(unsigned slot, GLint size, GLenum type)
{
    GLint least = slot == ARRAY_VERTEX ? 2 : slot == ARRAY_COLOR ? 3 : 1;
    unsigned types = slot == ARRAY_COLOR || slot >= ARRAY_GENERIC ? ALL_TYPES
                     : slot == ARRAY_NORMAL                       ? WIDE_TYPES | TYPE_BIT(GL_BYTE)
                                                                  : WIDE_TYPES;
    return size >= least && size <= 4 && type >= GL_BYTE && type <= GL_FLOAT &&
           types & TYPE_BIT(type);
}

/* Inline, since most of the checks fold away in an entry point. */
static ALWAYS_INLINE bool keep_pointer(struct context *context, unsigned slot, GLint size,
                                       GLenum type, GLboolean normalized, GLsizei stride,
                                       const void *address)
{
    struct array_state *state = &context->arrays;

    if (!arrays_are_tracked(context))
        return false;
    if (is_refused_inside_begin(context))
        return true;
    if (slot == ARRAY_COUNT)
        return stop_tracking_arrays(context, UNKNOWN_ARRAY);
    if ((GLuint)stride > LONGEST_SURE_STRIDE || !is_sure_format(slot, size, type))
        return stop_tracking_arrays(context, "an array with an unusual size, type or stride");
    set_wanted_array(state, slot,
                     (struct array){address, state->wanted.buffers[BUFFER_OF_VERTICES], stride,
                                    type, size, normalized});
    return arrays_changed(context, GROUP_ARRAYS);
}

static inline bool keep_array_enable(struct context *context, unsigned slot, bool on)
{
    uint32_t *enabled = &context->arrays.wanted.enabled;

    if (!arrays_are_tracked(context))
        return false;
    if (is_refused_inside_begin(context))
        return true;
    if (slot == ARRAY_COUNT)
        return stop_tracking_arrays(context, UNKNOWN_ARRAY);
    *enabled = (*enabled & ~(1u << slot)) | (uint32_t)on << slot;
    return arrays_changed(context, GROUP_ARRAYS);
}

static inline bool keep_client_unit(struct context *context, GLenum unit)
{
    unit -= GL_TEXTURE0;
    if (!arrays_are_tracked(context) || unit >= (GLuint)driver.coordinate_sets)
        return false;
    if (is_refused_inside_begin(context))
        return true;
    if (unit >= COORDINATE_ARRAY_COUNT)
        return stop_tracking_arrays(context, UNKNOWN_ARRAY);
    context->arrays.wanted.client_unit = unit;
    return arrays_changed(context, GROUP_ARRAYS);
}

static inline unsigned generic_array_slot(GLuint index)
{
    return index < GENERIC_ARRAY_COUNT ? ARRAY_GENERIC + index : ARRAY_COUNT;
}

static inline unsigned coordinate_array_slot(const struct context *context)
{
    return ARRAY_COORDINATES + context->arrays.wanted.client_unit;
}

/* ARRAY_COUNT if the layer has no such array. */
static inline unsigned array_slot_named(const struct context *context, GLenum name)
{
    return name == GL_TEXTURE_COORD_ARRAY ? coordinate_array_slot(context)
           : name == GL_VERTEX_ARRAY      ? ARRAY_VERTEX
           : name == GL_NORMAL_ARRAY      ? ARRAY_NORMAL
           : name == GL_COLOR_ARRAY       ? ARRAY_COLOR
                                          : ARRAY_COUNT;
}

/* False if the layer does not know. */
bool arrays_query(const struct context *context, GLenum name, GLint *value);
