#pragma once

#include "state/context.h"

/* Each is true if the layer has dealt with the call, and false if the driver has
 * to, after it has been sent all that the layer holds. */
bool keep_pointer(struct context *context, unsigned slot, GLint size, GLenum type,
                  GLboolean normalized, GLsizei stride, const void *address);
bool keep_array_enable(struct context *context, unsigned slot, bool on);
bool keep_client_unit(struct context *context, GLenum unit);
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
