#include "frame/resolve.h"

#include "base/log.h"
#include "frame/pass.h"
#include "frame/render_target.h"
#include "state/context.h"
#include "state/drawables.h"
#include "state/errors.h"
#include "state/framebuffers.h"
#include "state/texture_units.h"

struct resolver {
    struct render_target copy;
    /* What the copy was last made of. */
    const struct surface *surface;
    GLenum buffer;
    uint32_t version;
    bool has_depth;
    /* The driver has taken that without an error, and so need not be asked again. */
    bool is_proven;
};

static void destroy_resolver(struct context *context, void *resolver)
{
    render_target_delete(context, &((struct resolver *)resolver)->copy);
}

static struct context_part resolver_part = {.size = sizeof(struct resolver),
                                            .destroy = destroy_resolver};

/* Under Proton 11 the window is read through a resolved copy of Wine's, which is refreshed for a
 * copy into a texture but not for a blit. An empty copy does it. Older Protons refuse that. */
static void refresh_wines_copy(struct context *context, const struct resolver *resolver)
{
    texture_bind_internal(context, 0, TARGET_2D, resolver->copy.color.name);
    host.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 0, 0);
}

static GLenum blit_to_copy(struct context *context, struct resolver *resolver,
                           const struct surface *surface, bool with_depth)
{
    const SIZE size = resolver->copy.size;
    const GLbitfield mask =
        GL_COLOR_BUFFER_BIT | (with_depth ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : 0);
    const bool checks = !resolver->is_proven;
    struct overrides overrides;

    pass_begin(context, &overrides, OVERRIDE_BLITS);
    if (checks)
        internal_calls_begin(context);
    if (!is_framebuffer_object(&surface->drawable))
        refresh_wines_copy(context, resolver);
    const bool refresh_is_refused = checks && internal_calls_end();

    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, resolver->copy.framebuffer);
    host.glBlitFramebuffer(0, 0, size.cx, size.cy, 0, 0, size.cx, size.cy, mask, GL_NEAREST);
    const GLenum error = checks ? internal_calls_end() : GL_NO_ERROR;
    pass_end(context, &overrides);

    resolver->is_proven = !refresh_is_refused && !error;
    return error;
}

static bool make_copy(struct context *context, struct resolver *resolver,
                      const struct surface *surface, bool with_depth)
{
    const SIZE size = surface_read_size(surface);
    const GLenum depth_format =
        with_depth || resolver->copy.depth_format ? surface->depth_format : 0;

    if (size.cx <= 0 || size.cy <= 0)
        return false;
    resolver->is_proven &=
        render_target_is(&resolver->copy, size, surface->color_format, depth_format) &&
        (resolver->has_depth || !with_depth);

    GLenum error =
        render_target_reserve(context, &resolver->copy, size, surface->color_format, depth_format);
    if (!error)
        error = blit_to_copy(context, resolver, surface, with_depth);
    if (error) {
        LOG_ONCE(LOG_WARN,
                 "cannot resolve %ldx%ld anti-aliased pixels (error %#x); reading them directly",
                 size.cx, size.cy, error);
        render_target_delete(context, &resolver->copy);
        resolver->surface = NULL;
    }
    return !error;
}

/* The surface must be bound for reading. NULL if no copy can be made. */
static const struct render_target *obtain_copy(struct context *context, struct surface *surface,
                                               enum reading reading)
{
    const GLenum buffer = surface->drawable.sent_read;
    struct resolver *resolver = obtain_part(context, &resolver_part);

    if (!resolver)
        return NULL;

    const bool with_depth = reading == READING_DEPTH_TOO && surface->depth_format;
    const bool is_same_source = resolver->surface == surface && resolver->buffer == buffer;
    if (!is_same_source || resolver->version != surface->version ||
        (with_depth && !resolver->has_depth)) {
        resolver->is_proven &= is_same_source;
        if (!make_copy(context, resolver, surface, with_depth))
            return NULL;
        resolver->surface = surface;
        resolver->buffer = buffer;
        resolver->version = surface->version;
        resolver->has_depth = with_depth;
    }
    return &resolver->copy;
}

static bool bind_resolved_copy(struct context *context, struct surface *surface,
                               enum reading reading)
{
    if (reading == READING_BY_BLIT || !surface->samples || !surface->color_format ||
        !driver.framebuffers ||
        (surface->drawable.sent_read == GL_NONE && reading == READING_COLOR))
        return false;

    const struct render_target *copy = obtain_copy(context, surface, reading);
    if (copy)
        framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, copy->framebuffer);
    return copy;
}

static void bind_surface(struct context *context, struct surface *surface, GLenum buffer)
{
    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, surface->drawable.framebuffer);
    drawable_select_read_buffer(&surface->drawable, buffer);
}

void resolve_bind_for_reading(struct context *context, struct surface *surface, GLenum buffer)
{
    bind_surface(context, surface, buffer);
    bind_resolved_copy(context, surface, READING_COLOR);
}

void resolve_bind_depth_for_reading(struct context *context, struct surface *surface)
{
    bind_surface(context, surface, surface->drawable.sent_read);
    bind_resolved_copy(context, surface, READING_DEPTH_TOO);
}

GLuint resolve_texture(struct context *context, struct surface *surface, GLenum buffer)
{
    if (surface->color_texture)
        return surface->color_texture;
    bind_surface(context, surface, buffer);

    const struct render_target *copy = obtain_copy(context, surface, READING_COLOR);
    return copy ? copy->color.name : 0;
}

static void drop_copy_of(struct context *context, struct surface *surface)
{
    struct resolver *resolver = find_part(context, &resolver_part);

    if (!resolver || resolver->surface != surface)
        return;
    render_target_delete(context, &resolver->copy);
    resolver->surface = NULL;
}

const struct surface_listener resolve_listener = {
    .before_read = bind_resolved_copy,
    .before_destroy = drop_copy_of,
};
