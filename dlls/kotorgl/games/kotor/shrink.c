/* The layer filters across into a texture of its own. The game's quad then does the vertical pass,
 * with the layer's program and that texture, so the game's own blending puts the result in place.
 */
#include "games/kotor/shrink.h"

#include "api/state_table.h"
#include "base/log.h"
#include "base/settings.h"
#include "emulate/ati/variants.h"
#include "emulate/pbuffer/calls.h"
#include "frame/filter.h"
#include "frame/pass.h"
#include "frame/render_target.h"
#include "frame/surface.h"
#include "frame/virtual_window.h"
#include "games/kotor/screen.h"
#include "state/geometry/immediate.h"
#include "state/quirks.h"
#include "state/texture_units.h"

enum { LARGEST_PBUFFER = 512, LARGEST_FLOAT_PBUFFER = 128, SMALLEST_PBUFFER = 64 };

struct shrink_filter {
    bool has_failed;
    struct render_target shaded; /* the screen after the bright pass's shader */
    /* Filtered across, but not yet up. The second is for the pbuffers of floats. */
    struct render_target narrow[2];
};

struct source {
    GLuint texture;
    SIZE texture_size;
    SIZE extent; /* the part that is mapped onto the destination, from the lower left corner */
    SIZE size;   /* the part of that which holds pixels of the screen */
};

static void destroy_filter(struct context *context, void *data)
{
    struct shrink_filter *filter = data;

    render_target_delete(context, &filter->shaded);
    render_target_delete(context, &filter->narrow[0]);
    render_target_delete(context, &filter->narrow[1]);
}

static struct context_part filter_part = {.size = sizeof(struct shrink_filter),
                                          .destroy = destroy_filter};

/* It only ever grows, so that the sizes of one frame do not keep replacing it. */
static bool make_room(struct context *context, struct render_target *target, GLenum format,
                      SIZE size)
{
    size = (SIZE){max(size.cx, target->size.cx), max(size.cy, target->size.cy)};
    return !render_target_reserve(context, target, size, format, 0);
}

static GLenum deepest_format(struct context *context)
{
    static GLenum format;
    struct render_target trial = {0};

    if (format || !context)
        return format ? format : GL_RGBA8;
    format = make_room(context, &trial, GL_RGBA16, (SIZE){1, 1}) ? GL_RGBA16 : GL_RGBA8;
    render_target_delete(context, &trial);
    log_line(LOG_INFO, "the shrink filter works in %d bits", format == GL_RGBA16 ? 16 : 8);
    return format;
}

/* By the last halvings, a small light on a large screen is so dim that 16 bits round it by 3%.
 * Floats do not clamp, which the blurs rely on, but those have larger pbuffers. */
static GLenum format_for(struct context *context, LONG side)
{
    const GLenum deepest = deepest_format(context);

    return deepest == GL_RGBA16 && driver.version >= 30 && side <= LARGEST_FLOAT_PBUFFER
               ? GL_RGBA32F
               : deepest;
}

static bool is_shrunk_size(GLint width, GLint height)
{
    return width == height && width >= SMALLEST_PBUFFER && width <= LARGEST_PBUFFER &&
           !(width & (width - 1));
}

static void adapt_pbuffer(struct pbuffer *pbuffer)
{
    struct texture_shape *color = &pbuffer->layout.color;

    if (pbuffer->texture_format == WGL_TEXTURE_RGBA_ARB && color->target == TARGET_2D &&
        color->format == GL_RGBA8 && !color->samples && is_shrunk_size(color->width, color->height))
        color->format = format_for(usable_context(), color->width);
}

static struct filter triangle_filter(const struct source *source, SIZE destination, bool is_opaque)
{
    return (struct filter){.kernel = KERNEL_TRIANGLE,
                           .texture = source->texture,
                           .texture_size = source->texture_size,
                           .from = area_of_size(source->extent),
                           .to = area_of_size(destination),
                           .filled = source->size,
                           .is_opaque = is_opaque,
                           .forces_nearest = true};
}

/* The threshold has to see each pixel before any averaging, or a small light would fall below it.
 * The game's own shader does that, at the screen's size. */
static bool shade_source(struct context *context, struct source *source)
{
    struct shrink_filter *filter = find_part(context, &filter_part);

    if (!make_room(context, &filter->shaded, GL_RGBA8, source->size))
        return false;
    /* With a shader that the driver refuses, the game draws unshaded too. */
    if (!ati_send_variant(context))
        return true;
    textures_send_bindings(context);
    const struct pass pass = {.name = "shrink filter, shading",
                              .framebuffer = filter->shaded.framebuffer,
                              .size = source->size,
                              .textures = {source->texture},
                              .forces_nearest = true,
                              .span = {(GLfloat)source->size.cx / source->texture_size.cx,
                                       (GLfloat)source->size.cy / source->texture_size.cy}};
    source->texture = filter->shaded.color.name;
    source->texture_size = filter->shaded.size;
    return pass_draw(context, &pass);
}

static bool filter_across(struct context *context, struct source *source, LONG width)
{
    struct shrink_filter *filter = find_part(context, &filter_part);
    const SIZE size = {width, source->extent.cy};
    const struct filter across = triangle_filter(source, size, false);
    struct render_target *narrow = &filter->narrow[width <= LARGEST_FLOAT_PBUFFER];

    if (!make_room(context, narrow, format_for(context, width), size))
        return false;
    *source = (struct source){narrow->color.name, narrow->size, size, {width, source->size.cy}};
    return filter_draw(context, "shrink filter, across", &across, narrow->framebuffer);
}

static bool prepare_shrink(struct context *context, struct source source, LONG side, bool is_shaded,
                           bool is_opaque)
{
    const bool is_narrow =
        (!is_shaded || shade_source(context, &source)) && filter_across(context, &source, side);
    const struct filter up = triangle_filter(&source, (SIZE){side, side}, is_opaque);

    send_state(context, NEEDS_DRAW);
    if (is_narrow && filter_bind(context, &up))
        return true;
    send_state(context, NEEDS_DRAW);
    return false;
}

static void prepare_programs(struct context *context, SIZE size, LONG side)
{
    const SIZE narrow = {side, size.cy};
    const struct filter across =
        triangle_filter(&(struct source){0, size, size, size}, narrow, false);
    const struct filter up = triangle_filter(&(struct source){0, narrow, narrow, narrow},
                                             (SIZE){side, side}, side < LARGEST_PBUFFER);

    if (size.cx <= 0 || size.cy <= 0)
        return;
    filter_prepare(context, &across);
    filter_prepare(context, &up);
}

void shrink_prepare(struct context *context)
{
    const struct surface *window = drawn_window(context);

    if (!settings.shrink)
        return;
    /* The whole window target is what a wide world is drawn to. */
    prepare_programs(context, surface_draw_size(window), LARGEST_PBUFFER);
    prepare_programs(context, area_size(window->drawable.scaling.area), LARGEST_PBUFFER);
    prepare_programs(context, (SIZE){LARGEST_PBUFFER, LARGEST_PBUFFER}, LARGEST_PBUFFER / 2);
}

static SIZE enlarge(SIZE size, SIZE believed, SIZE real)
{
    return (SIZE){MulDiv(size.cx, real.cx, believed.cx), MulDiv(size.cy, real.cy, believed.cy)};
}

/* A shrink goes from a screen copy to a pbuffer of 512, and a halving from a pbuffer to one of half
 * its size. No other draw of the game's has such a source and destination. */
static bool find_source(struct context *context, const struct texture *texture, LONG side,
                        struct source *source)
{
    bool shows_pbuffer = texture->bound_image && !texture->bound_image->released;
    if (shows_pbuffer == (side == LARGEST_PBUFFER))
        return false;

    const struct enlargement *enlarged = &texture->enlargement;
    const SIZE size = shows_pbuffer         ? texture->bound_image->size
                      : enlarged->filled.cx ? enlarged->size
                                            : screen_copy_size(context, texture);
    *source = (struct source){texture->shown.name, size, size, size};
    if (shows_pbuffer)
        return size.cx == 2 * side && size.cy == 2 * side;

    SIZE window = surface_believed_size(drawn_window(context));
    const bool is_virtual =
        virtual_window_find(drawn_window(context)->window, &(struct window_layout){0});
    SIZE believed = believed_screen_size(context);
    /* The game's screen copies have the next power of two above the size that it believes in. */
    bool is_plausible = !is_virtual && believed.cx < size.cx && 2 * believed.cx >= size.cx &&
                        believed.cy < size.cy && 2 * believed.cy >= size.cy;
    source->extent = is_plausible ? believed : window;
    source->size = (SIZE){min(source->extent.cx, window.cx), min(source->extent.cy, window.cy)};
    if (window.cx <= 0 || window.cy <= 0 || source->extent.cx > size.cx ||
        source->extent.cy > size.cy)
        return false;
    if (enlarged->filled.cx) {
        source->texture_size = enlarged->real_size;
        source->extent = enlarge(source->extent, window, enlarged->filled);
        source->size = enlarge(source->size, window, enlarged->filled);
    }
    return true;
}

static void before_primitive(struct context *context)
{
    const SIZE destination = surface_of(context->framebuffers.draw.drawable)->size;
    const struct texture *texture = bound_texture(context, 0, TARGET_2D);
    struct shrink_filter *filter = find_part(context, &filter_part);
    struct source source;

    if (!is_on_pbuffer(&context->framebuffers.draw) ||
        context->queries.is_in_feedback_or_selection ||
        !is_shrunk_size(destination.cx, destination.cy) ||
        !switch_is_on(&context->textures.units[0].enables, TARGET_2D) ||
        (filter && filter->has_failed) || !find_source(context, texture, destination.cx, &source) ||
        !(filter = obtain_part(context, &filter_part)))
        return;

    bool is_halving = destination.cx < LARGEST_PBUFFER;
    if (!prepare_shrink(context, source, destination.cx, !is_halving && ati_shader_applies(context),
                        is_halving)) {
        filter->has_failed = true;
        LOG_ONCE(LOG_WARN | LOG_SHOWN,
                 "no shrink filter, because the driver cannot run it at %ldx%ld", source.size.cx,
                 source.size.cy);
    }
}

void shrink_switch(bool is_on)
{
    pbuffer_adapter = is_on ? adapt_pbuffer : NULL;
    quirks.before_pbuffer_primitive = is_on ? before_primitive : NULL;
}
