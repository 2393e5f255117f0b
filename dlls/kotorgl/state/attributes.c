#include "state/attributes.h"

#include <stdlib.h>
#include <string.h>

#include "state/context.h"
#include "state/drawables.h"
#include "state/enables.h"
#include "state/errors.h"
#include "state/framebuffers.h"
#include "state/materials.h"
#include "state/objects.h"
#include "state/quirks.h"
#include "state/raster.h"
#include "state/texture_images.h"
#include "state/texture_names.h"
#include "state/texture_units.h"
#include "state/viewport.h"

struct attribute_frame {
    struct attribute_frame *below;
    GLbitfield mask;
    struct switches enables;
    struct raster_state raster;
    struct material_state materials;
    GLuint list_base;
    uint32_t matrix_group;
    /* An own framebuffer keeps its buffers in the driver alone. */
    bool has_draw_buffers, has_read_buffer;
    struct draw_buffers draw_buffers;
    GLenum read_buffer;
    GLuint active_unit, unit_count;
    struct texture_unit units[]; /* with references to their textures under GL_TEXTURE_BIT */
};

uint32_t attribute_groups(GLbitfield mask)
{
    uint32_t groups = GROUP_UNIT | GROUP_ENABLES;

    if (mask & GL_TEXTURE_BIT)
        groups |= NEEDS_BOUND_TEXTURE;
    /* The driver would pop the window's draw buffer onto a pbuffer's framebuffer, and fail. */
    if (mask & (GL_COLOR_BUFFER_BIT | GL_PIXEL_MODE_BIT))
        groups |= GROUP_FRAMEBUFFERS_AS_SET;
    return groups;
}

GLbitfield top_attribute_mask(const struct context *context)
{
    return context->attributes.top ? context->attributes.top->mask : 0;
}

static void drop_top_frame(struct context *context)
{
    struct attribute_frame *frame = context->attributes.top;

    for (GLuint unit = 0; frame->mask & GL_TEXTURE_BIT && unit < frame->unit_count; unit++) {
        for (int target = 0; target < TARGET_COUNT; target++)
            object_release(context, (struct object *)frame->units[unit].bound[target]);
    }
    context->attributes.top = frame->below;
    context->attributes.depth--;
    free(frame);
}

void attributes_destroy(struct context *context)
{
    while (context->attributes.top)
        drop_top_frame(context);
}

/* The driver saves and restores the parameters of its own objects, so a texture in a frame cannot
 * go on showing a pbuffer's storage. */
static void stop_sharing(struct context *context, const struct attribute_frame *frame)
{
    if (!(frame->mask & GL_TEXTURE_BIT))
        return;
    for (GLuint unit = 0; unit < frame->unit_count; unit++) {
        for (int target = 0; target < TARGET_COUNT; target++) {
            const struct texture *texture = frame->units[unit].bound[target];
            if (!texture || texture->shown.serial == texture->object.own.serial)
                continue;
            texture->bound_image->detach(context, texture->bound_image, true);
            textures_send_bindings(context);
            textures_send_unit(context);
            if (frame->mask & (GL_COLOR_BUFFER_BIT | GL_PIXEL_MODE_BIT))
                framebuffers_send_as_set(context);
        }
    }
}

/* state/materials.h says why. A pop of the enables may switch GL_COLOR_MATERIAL on. */
static void flush_for_stack(struct context *context, GLbitfield mask)
{
    if (mask & (GL_CURRENT_BIT | GL_LIGHTING_BIT) ||
        (mask & GL_ENABLE_BIT && context->materials.is_pending))
        flush_current_attributes(context);
}

/* Mesa pops only a group that has changed, and forgets a change that it flushed within an inner
 * push. So the group gets another, which the pop undoes. */
static void insist_on_materials(const struct context *context, const struct attribute_frame *frame)
{
    if (frame->mask & GL_LIGHTING_BIT && frame->materials.changes != context->materials.changes)
        host.glShadeModel(context->raster.shade_model == GL_FLAT ? GL_SMOOTH : GL_FLAT);
}

void handle_glPushAttrib(struct context *context, GLbitfield mask)
{
    const struct framebuffer_state *framebuffers = &context->framebuffers;
    GLuint unit_count =
        mask & (GL_ENABLE_BIT | GL_TEXTURE_BIT) ? context->textures.units_in_use : 0;

    if (quirks.note_attribute_push)
        quirks.note_attribute_push(context, mask);
    if (context->attributes.depth >= driver.attribute_stack_depth) {
        raise_error(context, GL_STACK_OVERFLOW);
        return;
    }
    struct attribute_frame *frame = malloc(sizeof *frame + unit_count * sizeof frame->units[0]);
    if (!frame) {
        raise_error(context, GL_OUT_OF_MEMORY);
        return;
    }
    *frame = (struct attribute_frame){
        .below = context->attributes.top,
        .mask = mask,
        .enables = context->enables.switches,
        .raster = context->raster,
        .materials = context->materials,
        .list_base = context->list_base,
        .matrix_group = context->dirty & GROUP_TEXTURE_MATRIX,
        .has_draw_buffers = mask & GL_COLOR_BUFFER_BIT && !framebuffers->draw.object,
        .has_read_buffer = mask & GL_PIXEL_MODE_BIT && !framebuffers->read.object,
        .draw_buffers = framebuffers->draw_buffers,
        .read_buffer = framebuffers->read_buffer,
        .active_unit = context->textures.active,
        .unit_count = unit_count,
    };
    memcpy(frame->units, context->textures.units, unit_count * sizeof frame->units[0]);
    stop_sharing(context, frame);
    /* The driver's frame holds names, so their objects have to outlive it. */
    for (GLuint unit = 0; mask & GL_TEXTURE_BIT && unit < unit_count; unit++) {
        for (int target = 0; target < TARGET_COUNT; target++)
            object_retain((struct object *)frame->units[unit].bound[target]);
    }
    context->attributes.top = frame;
    context->attributes.depth++;
    flush_for_stack(context, mask);
    host.glPushAttrib(mask);
}

/* GL restores a binding by name, so the name of a deleted texture comes back with its parameters.
 */
static void rebind_deleted(struct context *context, GLuint unit, enum texture_target target,
                           const struct texture *deleted)
{
    texture_set_binding(context, unit, target, NULL);
    texture_bind(context, unit, deleted->object.target, deleted->object.name);

    struct texture *texture = context->textures.units[unit].bound[target];
    if (texture)
        texture_copy_parameters(context, target, deleted->shown.name, texture->shown.name);
}

static const struct texture_unit *saved_unit(const struct attribute_frame *frame, GLuint unit)
{
    static const struct texture_unit initial;
    return unit < frame->unit_count ? &frame->units[unit] : &initial;
}

static void restore_bindings(struct context *context, const struct attribute_frame *frame)
{
    struct texture_state *textures = &context->textures;

    textures->active = frame->active_unit;
    textures->sent_active = UNKNOWN_UNIT;
    for (GLuint unit = 0; unit < textures->units_in_use; unit++) {
        const struct texture_unit *saved = saved_unit(frame, unit);

        for (int target = 0; target < TARGET_2D_MULTISAMPLE; target++) {
            struct texture *texture = saved->bound[target];
            if (textures->units[unit].sent[target] != saved->sent[target])
                textures->units[unit].sent[target] = UNKNOWN_SERIAL;
            if (texture && texture->object.deleted)
                rebind_deleted(context, unit, target, texture);
            else
                texture_set_binding(context, unit, target,
                                    (struct texture *)object_retain((struct object *)texture));
        }
    }
    /* The pop restores filters and level ranges too. */
    context->share_group->texture_epoch++;
}

static void restore_buffers(struct context *context, const struct attribute_frame *frame)
{
    struct framebuffer_state *framebuffers = &context->framebuffers;

    if (frame->has_draw_buffers && !framebuffers->draw.object)
        framebuffers->draw_buffers = frame->draw_buffers;
    if (frame->has_read_buffer && !framebuffers->read.object)
        framebuffers->read_buffer = frame->read_buffer;
    drawable_forget_buffers(framebuffers->window);
    framebuffers_mark_dirty(context);
}

void handle_glPopAttrib(struct context *context)
{
    const struct attribute_frame *frame = context->attributes.top;
    if (!frame) {
        raise_error(context, GL_STACK_UNDERFLOW);
        return;
    }
    stop_sharing(context, frame);
    flush_for_stack(context, frame->mask);
    insist_on_materials(context, frame);
    host.glPopAttrib();
    if (frame->mask & (GL_ENABLE_BIT | GL_LIGHTING_BIT))
        context->materials.follows_color = frame->materials.follows_color;
    if (frame->mask & (GL_CURRENT_BIT | GL_LIGHTING_BIT))
        materials_follow_color_again(context);
    repeats_forget(&context->repeats);

    switches_restore(&context->enables.switches, &frame->enables, enables_in_groups(frame->mask));
    for (GLuint unit = 0; frame->unit_count && unit < context->textures.units_in_use; unit++)
        switches_restore(&context->textures.units[unit].enables, &saved_unit(frame, unit)->enables,
                         UINT16_MAX);
    if (frame->mask & GL_TEXTURE_BIT)
        restore_bindings(context, frame);
    raster_restore(&context->raster, &frame->raster, frame->mask);
    if (frame->mask & (GL_VIEWPORT_BIT | GL_SCISSOR_BIT | GL_LINE_BIT | GL_POINT_BIT))
        viewport_forget(context);
    if (frame->mask & GL_TRANSFORM_BIT) {
        mark_clean(context, GROUP_TEXTURE_MATRIX);
        mark_dirty(context, frame->matrix_group);
    }
    if (frame->mask & GL_LIST_BIT)
        context->list_base = frame->list_base;
    if (frame->mask & (GL_COLOR_BUFFER_BIT | GL_PIXEL_MODE_BIT))
        restore_buffers(context, frame);
    mark_dirty(context, GROUP_UNIT | GROUP_ENABLES | GROUP_FRAGMENT_AS_DRAWN | GROUP_VIEWPORT);
    drop_top_frame(context);
}
