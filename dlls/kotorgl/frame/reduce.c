#include "frame/reduce.h"

#include <string.h>

#include "base/log.h"
#include "frame/filter.h"
#include "frame/pass.h"
#include "frame/render_target.h"
#include "frame/resolve.h"
#include "state/framebuffers.h"

struct reducer {
    struct render_target copy;
    /* What the copy was last made of. */
    struct origin {
        const struct surface *surface;
        GLenum buffer;
        uint32_t version;
        struct area area;
        enum reading reading;
    } origin;
};

static void destroy_reducer(struct context *context, void *reducer)
{
    render_target_delete(context, &((struct reducer *)reducer)->copy);
}

static struct context_part reducer_part = {.size = sizeof(struct reducer),
                                           .destroy = destroy_reducer};

static bool reduce_color(struct context *context, const struct render_target *copy,
                         struct surface *surface, GLenum buffer)
{
    const struct area from = surface->drawable.scaling.area, to = area_of_size(copy->size);
    const struct filter filter = {.kernel = kernel_for_picture(from, to),
                                  .texture = resolve_texture(context, surface, buffer),
                                  .texture_size = surface_read_size(surface),
                                  .from = from,
                                  .to = to};

    return filter.texture && filter_draw(context, "reduce", &filter, copy->framebuffer);
}

/* Depths and stencil values cannot be averaged. */
static void reduce_depth(struct context *context, const struct render_target *copy,
                         struct surface *surface)
{
    const struct area from = surface->drawable.scaling.area;
    struct overrides overrides;

    resolve_bind_depth_for_reading(context, surface);
    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, copy->framebuffer);
    pass_begin(context, &overrides, OVERRIDE_BLITS);
    host.glBlitFramebuffer(from.x, from.y, from.x + from.width, from.y + from.height, 0, 0,
                           copy->size.cx, copy->size.cy,
                           GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, GL_NEAREST);
    pass_end(context, &overrides);
}

static bool make_copy(struct context *context, struct reducer *reducer, struct surface *surface,
                      const struct origin *origin)
{
    const bool with_depth = origin->reading == READING_DEPTH_TOO && surface->depth_format;

    if (render_target_reserve(context, &reducer->copy, surface->drawable.scaling.size,
                              surface->color_format,
                              with_depth || reducer->copy.depth_format ? surface->depth_format : 0))
        return false;
    if (origin->buffer != GL_NONE &&
        !reduce_color(context, &reducer->copy, surface, origin->buffer))
        return false;
    if (with_depth)
        reduce_depth(context, &reducer->copy, surface);
    return true;
}

static bool bind_reduced_copy(struct context *context, struct surface *surface,
                              enum reading reading)
{
    const struct origin origin = {surface, surface->drawable.sent_read, surface->version,
                                  surface->drawable.scaling.area, reading};

    if (reading == READING_BY_BLIT || !is_scaled(&surface->drawable) || !driver.framebuffers ||
        (origin.buffer == GL_NONE && reading == READING_COLOR))
        return false;

    struct reducer *reducer = obtain_part(context, &reducer_part);
    if (!reducer || (memcmp(&reducer->origin, &origin, sizeof origin) != 0 &&
                     !make_copy(context, reducer, surface, &origin))) {
        LOG_ONCE(LOG_WARN, "the driver cannot reduce the picture; reading a corner of it");
        framebuffers_send_read(context);
        return false;
    }
    reducer->origin = origin;
    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, reducer->copy.framebuffer);
    return true;
}

static void drop_copy_of(struct context *context, struct surface *surface)
{
    struct reducer *reducer = find_part(context, &reducer_part);

    if (!reducer || reducer->origin.surface != surface)
        return;
    render_target_delete(context, &reducer->copy);
    reducer->origin = (struct origin){0};
}

const struct surface_listener reduce_listener = {
    .before_read = bind_reduced_copy,
    .before_destroy = drop_copy_of,
};
