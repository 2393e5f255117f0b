/* What an entry point does before it passes a call on: gathered vertices go first, and then either
 * the state is sent or the call joins the display list that is being compiled. */
#pragma once

#include "api/list_compiler.h"
#include "api/state_table.h"
#include "state/geometry/immediate.h"
#include "state/quirks.h"
#include "state/texture_images.h"

void prepare_dirty_state(struct context *context, uint32_t groups);

/* For a call that is about to be passed on, and may land in a display list. */
static inline void prepare(struct context *context, uint32_t groups)
{
    if (context->dirty & (groups | GROUP_COMPILING | GROUP_GATHERED))
        prepare_dirty_state(context, groups);
}

static inline void run_hook(struct context *context, list_hook hook, GLenum first, GLenum second)
{
    flush_vertices(context);
    if (UNLIKELY(context->compiler))
        list_append_hook(context, hook, first, second);
    else if (!context->inside_begin)
        hook(context, first, second);
}

void before_clear(struct context *context, GLbitfield mask, GLenum unused);

/* The part of a copy into a 2D texture that is worth making. */
static inline SIZE copy_size(struct context *context, GLint x, GLint y, GLsizei width,
                             GLsizei height)
{
    const SIZE size = {width, height};
    return quirks.clip_copy && !context->compiler ? quirks.clip_copy(context, (POINT){x, y}, size)
                                                  : size;
}

void prepare_unlisted_call(void);

/* A WGL call is never compiled, and may use the driver as it likes. */
void prepare_wgl_call(void);

static inline uint32_t read_groups(GLenum format)
{
    return format_has_depth_or_stencil(format) ? GROUP_READ_DEPTH : GROUP_READ_COLOR;
}

/* What a copy into part of a texture reads depends on the texture's format. */
static inline uint32_t copy_groups(const struct context *context)
{
    return context->share_group->has_depth_textures ? GROUP_READ_DEPTH : GROUP_READ_COLOR;
}
