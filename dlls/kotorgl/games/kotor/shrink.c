/* The layer filters across into a texture of its own. The game's quad then does the vertical pass,
 * with the layer's program and that texture, so the game's own blending puts the result in place.
 */
#include "games/kotor/shrink.h"

#include <stdlib.h>

#include "api/prepare.h"
#include "base/log.h"
#include "emulate/ati/variants.h"
#include "emulate/pbuffer/pbuffer.h"
#include "frame/pass.h"
#include "games/kotor/shrink_program.h"

enum { LARGEST_TARGET = 512, SMALLEST_TARGET = 64 };

struct canvas {
    struct driver_object framebuffer, texture;
    SIZE size;
};

struct shrink_filter {
    bool has_failed;
    struct driver_object vertex_program, programs[SHRINK_AXIS_COUNT][MAX_SHRINK_TAPS + 1];
    struct canvas shaded; /* the screen after the bright pass's shader */
    struct canvas narrow; /* filtered across, but not yet up */
};

struct source {
    GLuint texture;
    SIZE texture_size;
    SIZE extent; /* the part that is mapped onto the target, from the lower left corner */
    SIZE size;   /* the part of that which holds pixels of the screen */
};

static void delete_canvas(struct context *context, struct canvas *canvas)
{
    framebuffer_delete(context, &canvas->framebuffer);
    internal_texture_delete(context, &canvas->texture);
    canvas->size = (SIZE){0};
}

/* Binds it for drawing, with at least this size. */
static bool bind_canvas(struct context *context, struct canvas *canvas, GLenum format, SIZE size)
{
    if (size.cx <= canvas->size.cx && size.cy <= canvas->size.cy) {
        framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, canvas->framebuffer);
        return true;
    }
    const struct texture_shape shape = {
        TARGET_2D, format, max(size.cx, canvas->size.cx), max(size.cy, canvas->size.cy), 1, 0};

    delete_canvas(context, canvas);
    *canvas = (struct canvas){framebuffer_generate(), internal_texture_create(context, &shape),
                              (SIZE){shape.width, shape.height}};
    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, canvas->framebuffer);
    attach_image(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                 (struct texture_image){canvas->texture.name, GL_TEXTURE_2D, 0});
    return host.glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static GLenum deepest_format(struct context *context)
{
    static GLenum format;
    struct canvas trial = {0};

    if (format || !context)
        return format ? format : GL_RGBA8;
    internal_calls_begin(context);
    format = bind_canvas(context, &trial, GL_RGBA16, (SIZE){1, 1}) ? GL_RGBA16 : GL_RGBA8;
    delete_canvas(context, &trial);
    internal_calls_end();
    log_line(LOG_INFO, "the shrink filter works in %d bits", format == GL_RGBA16 ? 16 : 8);
    return format;
}

static bool is_target_size(GLint width, GLint height)
{
    return width == height && width >= SMALLEST_TARGET && width <= LARGEST_TARGET &&
           !(width & (width - 1));
}

void shrink_adapt_pbuffer(struct pbuffer *pbuffer)
{
    struct texture_shape *color = &pbuffer->layout.color;

    if (pbuffer->texture_format == WGL_TEXTURE_RGBA_ARB && color->target == TARGET_2D &&
        color->format == GL_RGBA8 && !color->samples && is_target_size(color->width, color->height))
        color->format = deepest_format(usable_context());
}

static struct driver_object obtain_program(struct context *context, enum shrink_axis axis,
                                           LONG source_length, LONG target_length)
{
    int tap_count = max((2 * source_length + target_length - 1) / target_length, 2);
    if (tap_count > MAX_SHRINK_TAPS)
        return (struct driver_object){0};

    struct driver_object *program = &context->shrink_filter->programs[axis][tap_count];
    char *text = program->name ? NULL : shrink_program_text(axis, tap_count);
    if (text)
        *program = program_load(context, STAGE_FRAGMENT, text, "the shrink filter");
    free(text);
    return *program;
}

static void send_parameters(struct context *context, enum shrink_axis axis,
                            const struct source *source, LONG target_length, bool is_opaque)
{
    GLfloat length = axis == SHRINK_ACROSS ? source->size.cx : source->size.cy;
    GLfloat extent = axis == SHRINK_ACROSS ? source->extent.cx : source->extent.cy;
    /* A screen smaller than the target is enlarged, which takes a whole source pixel each way. */
    GLfloat step = extent / target_length, radius = max(step, 1);
    GLfloat scale[4] = {1, 1, radius, 1 / radius};

    scale[axis] = step;
    program_set_internal_parameter(context, 0, scale);
    program_set_internal_parameter(
        context, 1,
        (GLfloat[]){1.0f / source->texture_size.cx, 1.0f / source->texture_size.cy, length, 0});
    program_set_internal_parameter(context, 2, (GLfloat[]){1, 1, 1, !is_opaque});
    program_set_internal_parameter(context, 3, (GLfloat[]){0, 0, 0, is_opaque});
}

/* The threshold has to see each pixel before any averaging, or a small light would fall below it.
 * The game's own shader does that, at the screen's size. */
static bool shade_source(struct context *context, struct source *source)
{
    struct shrink_filter *filter = context->shrink_filter;

    if (!bind_canvas(context, &filter->shaded, GL_RGBA8, source->size))
        return false;
    /* With a shader that the driver refuses, the game draws unshaded too. */
    if (!ati_send_variant(context))
        return true;
    textures_send_bindings(context);
    screen_pass_draw(context, &(struct screen_pass){
                                  .name = "shrink filter, shading",
                                  .vertex_program = filter->vertex_program,
                                  .size = source->size,
                                  .span = {(GLfloat)source->size.cx / source->texture_size.cx,
                                           (GLfloat)source->size.cy / source->texture_size.cy}});
    source->texture = filter->shaded.texture.name;
    source->texture_size = filter->shaded.size;
    return true;
}

static bool filter_across(struct context *context, struct source *source, LONG width)
{
    struct shrink_filter *filter = context->shrink_filter;
    const SIZE size = {width, source->size.cy};
    struct driver_object program = obtain_program(context, SHRINK_ACROSS, source->extent.cx, width);

    if (!program.name || !bind_canvas(context, &filter->narrow, deepest_format(context), size))
        return false;
    program_bind_internal(context, STAGE_FRAGMENT, program);
    send_parameters(context, SHRINK_ACROSS, source, width, false);
    screen_pass_draw(context, &(struct screen_pass){.name = "shrink filter, across",
                                                    .vertex_program = filter->vertex_program,
                                                    .textures = {source->texture},
                                                    .size = size});
    *source = (struct source){
        filter->narrow.texture.name, filter->narrow.size, {width, source->extent.cy}, size};
    return true;
}

static bool filter_draw(struct context *context, struct source source, LONG side, bool is_shaded,
                        bool is_opaque)
{
    struct shrink_filter *filter = context->shrink_filter;

    internal_calls_begin(context);
    if (!filter->vertex_program.name)
        filter->vertex_program = screen_pass_load_vertex_program(context);
    struct driver_object program = obtain_program(context, SHRINK_UP, source.extent.cy, side);
    bool succeeded = program.name && filter->vertex_program.name &&
                     (!is_shaded || shade_source(context, &source)) &&
                     filter_across(context, &source, side);
    succeeded &= !internal_calls_end();

    send_state(context, NEEDS_DRAW);
    if (!succeeded)
        return false;
    texture_bind_internal(context, 0, TARGET_2D, source.texture);
    program_bind_internal(context, STAGE_FRAGMENT, program);
    send_parameters(context, SHRINK_UP, &source, side, is_opaque);
    enables_send_one(context, CAP_FRAGMENT_PROGRAM, true);
    return true;
}

static SIZE texture_size(struct context *context, const struct texture *texture)
{
    GLint width = 0, height = 0;

    texture_bind_internal(context, 0, TARGET_2D, texture->shown.name);
    host.glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    host.glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &height);
    send_state(context, NEEDS_DRAW);
    return (SIZE){width, height};
}

/* A shrink goes from a screen copy to a pbuffer of 512, and a halving from a pbuffer to one of half
 * its size. No other draw of the game's has such a source and target. */
static bool find_source(struct context *context, const struct texture *texture, LONG side,
                        struct source *source)
{
    bool shows_pbuffer = texture->bound_image && !texture->bound_image->released;
    if (shows_pbuffer ? side == LARGEST_TARGET : side != LARGEST_TARGET || !texture->is_screen_copy)
        return false;

    SIZE size = texture_size(context, texture);
    *source = (struct source){texture->shown.name, size, size, size};
    if (shows_pbuffer)
        return size.cx == 2 * side && size.cy == 2 * side;

    SIZE window = window_size(context->framebuffers.draw_window);
    SIZE believed = context->framebuffers.largest_viewport;
    /* The game's screen copies have the next power of two above the size that it believes in. */
    bool is_plausible = believed.cx < size.cx && 2 * believed.cx >= size.cx &&
                        believed.cy < size.cy && 2 * believed.cy >= size.cy;
    source->extent = is_plausible ? believed : window;
    source->size = (SIZE){min(source->extent.cx, window.cx), min(source->extent.cy, window.cy)};
    return window.cx > 0 && window.cy > 0 && source->extent.cx <= size.cx &&
           source->extent.cy <= size.cy;
}

void shrink_before_primitive(struct context *context)
{
    const struct surface *target = context->framebuffers.draw.surface;
    const struct texture *texture = bound_texture(context, 0, TARGET_2D);
    struct source source;

    if (!is_on_pbuffer(&context->framebuffers.draw) ||
        context->queries.is_in_feedback_or_selection ||
        !is_target_size(target->width, target->height) ||
        !switch_is_on(&context->textures.units[0].enables, TARGET_2D) ||
        (context->shrink_filter && context->shrink_filter->has_failed) ||
        !find_source(context, texture, target->width, &source))
        return;
    if (!context->shrink_filter &&
        !(context->shrink_filter = calloc(1, sizeof(struct shrink_filter))))
        return;

    bool is_halving = target->width < LARGEST_TARGET;
    if (!filter_draw(context, source, target->width, !is_halving && ati_shader_applies(context),
                     is_halving)) {
        context->shrink_filter->has_failed = true;
        LOG_ONCE(LOG_WARN, "no shrink filter, because the driver cannot run it at %ldx%ld",
                 source.size.cx, source.size.cy);
    }
}

void shrink_destroy(struct context *context)
{
    struct shrink_filter *filter = context->shrink_filter;

    if (filter && context->driver_is_reachable) {
        delete_canvas(context, &filter->shaded);
        delete_canvas(context, &filter->narrow);
        host.glDeleteProgramsARB(1, &filter->vertex_program.name);
        for (int axis = 0; axis < SHRINK_AXIS_COUNT; axis++) {
            for (int taps = 0; taps <= MAX_SHRINK_TAPS; taps++)
                host.glDeleteProgramsARB(1, &filter->programs[axis][taps].name);
        }
    }
    free(filter);
}
