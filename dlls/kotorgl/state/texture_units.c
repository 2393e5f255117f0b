#include "state/texture_units.h"

#include <stdlib.h>

#include "state/context.h"
#include "host/host.h"
#include "state/errors.h"
#include "state/objects.h"
#include "state/quirks.h"

enum { ALL_TARGETS = (1 << TARGET_COUNT) - 1 };

static const struct {
    GLenum name, binding;
    int version;
    const char *extension;
} targets[TARGET_COUNT] = {
    {GL_TEXTURE_1D, GL_TEXTURE_BINDING_1D, 11, "GL_EXT_texture_object"},
    {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D, 11, "GL_EXT_texture_object"},
    {GL_TEXTURE_RECTANGLE, GL_TEXTURE_BINDING_RECTANGLE, 31, "GL_NV_texture_rectangle"},
    {GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D, 12, "GL_EXT_texture3D"},
    {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP, 13, "GL_ARB_texture_cube_map"},
    {GL_TEXTURE_1D_ARRAY, GL_TEXTURE_BINDING_1D_ARRAY, 30, "GL_EXT_texture_array"},
    {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY, 30, "GL_EXT_texture_array"},
    {GL_TEXTURE_CUBE_MAP_ARRAY, GL_TEXTURE_BINDING_CUBE_MAP_ARRAY, 40,
     "GL_ARB_texture_cube_map_array"},
    {GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER, 31, "GL_ARB_texture_buffer_object"},
    {GL_TEXTURE_2D_MULTISAMPLE, GL_TEXTURE_BINDING_2D_MULTISAMPLE, 32,
     "GL_ARB_texture_multisample"},
    {GL_TEXTURE_2D_MULTISAMPLE_ARRAY, GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY, 32,
     "GL_ARB_texture_multisample"},
};

static uint16_t supported_targets;

bool textures_create(struct texture_state *textures)
{
    for (int i = 0; i < TARGET_COUNT; i++) {
        supported_targets |= driver_has(targets[i].version, targets[i].extension) << i;
        textures->defaults[i].object.target = targets[i].name;
    }
    textures->units_in_use = 1;
    textures->units = calloc(driver.units, sizeof *textures->units);
    return textures->units;
}

void textures_destroy(struct context *context)
{
    struct texture_state *textures = &context->textures;

    for (int target = 0; target < TARGET_COUNT; target++) {
        for (GLuint unit = 0; unit < textures->units_in_use; unit++)
            texture_set_binding(context, unit, target, NULL);
        if (textures->defaults[target].bound_image)
            textures->defaults[target].bound_image->forget(textures->defaults[target].bound_image);
    }
    free(textures->units);
}

int find_texture_target(GLenum name)
{
    for (int i = 0; i < TARGET_COUNT; i++) {
        if (targets[i].name == name)
            return supported_targets >> i & 1 ? i : -1;
    }
    return -1;
}

GLenum texture_target_name(enum texture_target target)
{
    return targets[target].name;
}

static void mark_targets_dirty(struct context *context, struct texture_unit *unit,
                               uint16_t target_mask)
{
    unit->dirty_targets |= target_mask;
    mark_dirty(context, GROUP_BINDINGS | GROUP_FRAGMENT_AS_DRAWN);
}

void texture_set_binding(struct context *context, GLuint unit_index, enum texture_target target,
                         struct texture *texture)
{
    struct texture_unit *unit = textures_use_unit(context, unit_index);
    struct texture *old = unit->bound[target];

    unit->bound[target] = texture;
    mark_targets_dirty(context, unit, 1 << target);
    object_release(context, (struct object *)old);
}

void textures_forget_bindings(struct context *context)
{
    for (GLuint unit = 0; unit < context->textures.units_in_use; unit++)
        mark_targets_dirty(context, &context->textures.units[unit], ALL_TARGETS);
}

void texture_show(struct context *context, struct texture *texture, struct driver_object shown)
{
    texture->shown = shown;
    texture->checked_epoch = 0;
    texture->known_parameters = 0;
    textures_forget_bindings(context);
}

void textures_select_unit(struct context *context, GLuint unit)
{
    if (context->textures.sent_active == unit)
        return;
    host.glActiveTexture(GL_TEXTURE0 + unit);
    context->textures.sent_active = unit;
    mark_dirty(context, GROUP_UNIT);
}

/* When a texture matrix changes, Mesa forgets those that do not, unless a unit's state changes too.
 * A program's redundant calls usually see to that, but the layer drops them. */
void textures_before_matrix(struct context *context)
{
    textures_select_unit(context, !context->textures.active);
}

void handle_glMatrixMode(struct context *context, GLenum mode)
{
    if (mode == GL_TEXTURE)
        mark_dirty(context, GROUP_TEXTURE_MATRIX);
    else if (mode == GL_MODELVIEW || mode == GL_PROJECTION)
        mark_clean(context, GROUP_TEXTURE_MATRIX);
    context->raster.matrix_mode = mode;
    host.glMatrixMode(mode);
}

void textures_send_unit(struct context *context)
{
    textures_select_unit(context, context->textures.active);
    mark_clean(context, GROUP_UNIT);
}

void textures_send_bindings(struct context *context)
{
    for (GLuint index = 0; index < context->textures.units_in_use; index++) {
        struct texture_unit *unit = &context->textures.units[index];

        for (; unit->dirty_targets; unit->dirty_targets &= unit->dirty_targets - 1) {
            unsigned target = __builtin_ctz(unit->dirty_targets);
            struct texture *texture = bound_texture(context, index, target);
            if (unit->sent[target] == texture->shown.serial)
                continue;
            textures_select_unit(context, index);
            host.glBindTexture(targets[target].name, texture->shown.name);
            unit->sent[target] = texture->shown.serial;
            texture->was_sent = true;
        }
    }
    mark_clean(context, GROUP_BINDINGS);
}

void texture_bind_internal(struct context *context, GLuint unit_index, enum texture_target target,
                           GLuint driver_name)
{
    struct texture_unit *unit = textures_use_unit(context, unit_index);

    textures_select_unit(context, unit_index);
    host.glBindTexture(targets[target].name, driver_name);
    unit->sent[target] = UNKNOWN_SERIAL;
    mark_targets_dirty(context, unit, 1 << target);
}

bool textures_query(struct context *context, GLuint unit, GLenum name, GLint *value)
{
    for (int i = 0; unit < (GLuint)driver.units && i < TARGET_COUNT; i++) {
        if (targets[i].binding == name && supported_targets >> i & 1) {
            *value = bound_texture(context, unit, i)->object.name;
            return true;
        }
    }
    return false;
}

static bool select_unit(struct context *context, GLenum texture)
{
    if (texture - GL_TEXTURE0 >= (GLuint)driver.units)
        return false;
    context->textures.active = texture - GL_TEXTURE0;
    mark_dirty(context, GROUP_UNIT);
    return true;
}

bool keep_active_unit(struct context *context, GLenum texture)
{
    if (executes_now(context))
        return select_unit(context, texture);
    return quirks.ignore_unit_inside_begin && !context->compiler;
}

void handle_glActiveTexture(struct context *context, GLenum texture)
{
    if (context->inside_begin && (quirks.ignore_unit_inside_begin || refuse_inside_begin(context)))
        return;
    if (!select_unit(context, texture))
        raise_error(context, GL_INVALID_ENUM);
}

/* Zink in Mesa 22 can leave a texture's memory pointing at the batch that last sampled it. A later
 * context follows that pointer when it reuses the memory. A copy points it at a batch that tidies
 * up after itself. */
void texture_delete_in_driver(struct context *context, GLuint driver_name)
{
    if (driver.is_zink_22 && HOST_HAS(glCopyImageSubData)) {
        internal_calls_begin(context);
        host.glFlush();
        host.glCopyImageSubData(driver_name, GL_TEXTURE_2D, 0, 0, 0, 0, driver_name, GL_TEXTURE_2D,
                                0, 1, 0, 0, 1, 1, 1);
        internal_calls_end();
    }
    host.glDeleteTextures(1, &driver_name);
}
