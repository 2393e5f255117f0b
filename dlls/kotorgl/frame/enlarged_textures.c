#include "frame/enlarged_textures.h"

#include <math.h>

#include "frame/internal_textures.h"
#include "frame/pass.h"
#include "frame/render_target.h"
#include "frame/resolve.h"
#include "frame/window_target.h"
#include "state/errors.h"
#include "state/framebuffers.h"
#include "state/geometry/immediate.h"
#include "state/texture_images.h"
#include "state/texture_units.h"

static struct texture *active_texture(struct context *context)
{
    return bound_texture(context, context->textures.active, TARGET_2D);
}

static bool is_plain_color(GLenum format)
{
    return format == GL_RGBA8 || format == GL_RGB8 || format == GL_RGBA || format == GL_RGB ||
           format == 3 || format == 4;
}

static bool copies_whole_picture(struct context *context, GLenum target, GLint level,
                                 struct area from)
{
    const struct framebuffer_state *state = &context->framebuffers;
    const SIZE picture = state->read.drawable->scaling.size;

    return picture.cx && !state->read.object && state->read_buffer != GL_NONE &&
           executes_now(context) && target == GL_TEXTURE_2D && !level && !from.x && !from.y &&
           from.width >= picture.cx && from.height >= picture.cy &&
           active_texture(context)->object.name && !active_texture(context)->bound_image;
}

static GLint ask_of_level(GLint level, GLenum name)
{
    GLint value = 0;
    host.glGetTexLevelParameteriv(GL_TEXTURE_2D, level, name, &value);
    return value;
}

/* The image as the program knows it; with no size if it cannot be enlarged. */
static struct enlargement describe_image(struct context *context, const struct texture *texture)
{
    if (texture->enlargement.size.cx)
        return texture->enlargement;
    texture_bind_internal(context, 0, TARGET_2D, texture->object.own.name);

    const GLenum format = ask_of_level(0, GL_TEXTURE_INTERNAL_FORMAT);
    if (!is_plain_color(format) || ask_of_level(0, GL_TEXTURE_BORDER) ||
        ask_of_level(1, GL_TEXTURE_WIDTH))
        return (struct enlargement){0};
    return (struct enlargement){
        .size = {ask_of_level(0, GL_TEXTURE_WIDTH), ask_of_level(0, GL_TEXTURE_HEIGHT)},
        .format = format};
}

static bool define_image(struct context *context, const struct texture *texture, GLenum format,
                         SIZE size)
{
    internal_calls_begin(context);
    texture_bind_internal(context, 0, TARGET_2D, texture->object.own.name);
    internal_texture_define(context,
                            &(struct texture_shape){TARGET_2D, format, size.cx, size.cy, 1, 0});
    return !internal_calls_end();
}

static bool enlarge(struct context *context, struct texture *texture, struct enlargement image,
                    const struct scaling *scaling)
{
    const double across = (double)image.size.cx * scaling->area.width / scaling->size.cx;
    const double up = (double)image.size.cy * scaling->area.height / scaling->size.cy;

    image.real_size = (SIZE){lround(across), lround(up)};
    image.filled = area_size(scaling->area);
    image.coordinate_scale[0] = across / image.real_size.cx;
    image.coordinate_scale[1] = up / image.real_size.cy;
    if (sizes_are_equal(image.real_size, texture->enlargement.real_size) ||
        define_image(context, texture, image.format, image.real_size)) {
        texture->enlargement = image;
        return true;
    }
    texture->enlargement = (struct enlargement){0};
    define_image(context, texture, image.format, image.size);
    window_target_step_down(context);
    return false;
}

static bool copy_picture(struct context *context, struct enlargement image)
{
    struct surface *surface = surface_of(context->framebuffers.read.drawable);
    struct texture *texture = active_texture(context);
    const struct area from = surface->drawable.scaling.area;

    if (!enlarge(context, texture, image, &surface->drawable.scaling))
        return false;
    resolve_bind_for_reading(context, surface, context->framebuffers.read_buffer);
    texture_bind_internal(context, 0, TARGET_2D, texture->object.own.name);
    host.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, from.x, from.y, from.width, from.height);
    /* Only the first of a run of draws tells the listeners. */
    mark_dirty(context, GROUP_WRITE);
    return true;
}

bool copy_into_enlarged(struct context *context, GLenum target, GLint level, POINT to,
                        struct area from)
{
    if (to.x || to.y || !copies_whole_picture(context, target, level, from))
        return false;
    flush_vertices(context);

    const struct enlargement image = describe_image(context, active_texture(context));
    if (from.width > image.size.cx || from.height > image.size.cy)
        return false;
    before_changed_image(context, target, GL_TRUE);
    return copy_picture(context, image);
}

bool copy_as_enlarged(struct context *context, GLenum target, GLint level, GLenum format,
                      struct area from, GLint border)
{
    if (border || format <= 4 || !is_plain_color(format) ||
        max(from.width, from.height) > driver.texture_size ||
        !copies_whole_picture(context, target, level, from))
        return false;
    flush_vertices(context);

    struct texture *texture = active_texture(context);
    const struct enlargement before = texture->enlargement;
    before_new_image(context, target, format);
    /* A program that does this in every frame keeps its storage. */
    if (before.format == format)
        texture->enlargement = before;
    return copy_picture(context, (struct enlargement){.size = area_size(from), .format = format});
}

static void restore_size(struct context *context, struct texture *texture)
{
    const struct enlargement image = texture->enlargement;
    struct render_target reduced = {0};
    struct driver_object source = framebuffer_generate();
    struct overrides overrides;

    texture->enlargement = (struct enlargement){0};
    render_target_reserve(context, &reduced, image.size, GL_RGBA8, 0);
    internal_calls_begin(context);
    pass_begin(context, &overrides, OVERRIDE_BLITS | OVERRIDE_TRANSFER);
    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, source);
    attach_image(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                 (struct texture_image){texture->object.own.name, GL_TEXTURE_2D, 0});
    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, reduced.framebuffer);
    if (reduced.framebuffer.name)
        host.glBlitFramebuffer(0, 0, image.real_size.cx, image.real_size.cy, 0, 0, image.size.cx,
                               image.size.cy, GL_COLOR_BUFFER_BIT, GL_LINEAR);
    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, reduced.framebuffer);
    define_image(context, texture, image.format, image.size);
    host.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, image.size.cx, image.size.cy);
    pass_end(context, &overrides);
    internal_calls_end();
    framebuffer_delete(context, &source);
    render_target_delete(context, &reduced);
}

void reduce_texture(struct context *context, struct texture *texture)
{
    if (!texture->enlargement.size.cx || context->inside_begin)
        return;
    flush_vertices(context);
    if (texture->bound_image)
        texture->bound_image->detach(context, texture->bound_image, true);
    restore_size(context, texture);
}

GLint believed_texture_side(struct context *context, GLenum target, GLint level, GLenum name)
{
    const SIZE size = active_texture(context)->enlargement.size;

    if (target != GL_TEXTURE_2D || level)
        return 0;
    return name == GL_TEXTURE_WIDTH ? size.cx : name == GL_TEXTURE_HEIGHT ? size.cy : 0;
}

/* NULL if the unit's coordinates are right as they are. */
static const GLfloat *correction_of(const struct context *context, GLuint unit)
{
    const struct texture *texture = context->textures.units[unit].bound[TARGET_2D];

    return texture && texture->enlargement.filled.cx ? texture->enlargement.coordinate_scale : NULL;
}

static GLuint gathered_units(const struct context *context)
{
    return min(context->textures.units_in_use, COORDINATE_ARRAY_COUNT);
}

bool samples_enlarged_texture(const struct context *context)
{
    for (GLuint unit = 0; unit < gathered_units(context); unit++) {
        if (correction_of(context, unit))
            return true;
    }
    return false;
}

void correct_coordinates(struct context *context)
{
    const struct gathering *gathering = &context->gathering;

    for (GLuint unit = 0; unit < gathered_units(context); unit++) {
        const GLfloat *scale = correction_of(context, unit);
        const unsigned cell = gathering->cell_of[ARRAY_COORDINATES + unit];

        for (struct cell *vertex = open_primitive(gathering);
             scale && cell && vertex < gathering->next; vertex += gathering->width) {
            vertex[cell].x *= scale[0];
            vertex[cell].y *= scale[1];
        }
    }
}
