/* A texture's parameters. The driver keeps them; the layer remembers those that programs set at
 * every bind, so that it can drop a call that changes nothing. */
#include "state/texture_parameters.h"

#include "state/context.h"
#include "state/objects.h"
#include "state/quirks.h"
#include "state/texture_images.h"
#include "state/texture_units.h"

/* -1 for any other. */
static int known_parameter(GLenum pname)
{
    return pname == GL_TEXTURE_MAX_ANISOTROPY_EXT ? KNOWN_ANISOTROPY
           : pname == GL_TEXTURE_MIN_FILTER       ? KNOWN_MIN_FILTER
           : pname == GL_TEXTURE_MAG_FILTER       ? KNOWN_MAG_FILTER
           : pname == GL_TEXTURE_WRAP_S           ? KNOWN_WRAP_S
           : pname == GL_TEXTURE_WRAP_T           ? KNOWN_WRAP_T
                                                  : -1;
}

static uint32_t current_epoch(const struct context *context)
{
    return context->share_group->texture_epoch + context->share_group->parameter_epoch;
}

bool repeats_texture_parameter(struct context *context, GLenum target_name, GLenum pname,
                               GLfloat value)
{
    int target = texture_target_index(target_name), index = known_parameter(pname);
    if (target < 0 || index < 0 || !executes_now(context) ||
        context->share_group->context_count > 1)
        return false;

    const struct texture *texture = bound_texture(context, context->textures.active, target);
    return texture->parameter_epoch == current_epoch(context) &&
           texture->known_parameters >> index & 1 && texture->parameters[index] == value;
}

static void remember(struct context *context, struct texture *texture, int index, GLfloat value)
{
    if (texture->parameter_epoch != current_epoch(context))
        texture->known_parameters = 0;
    texture->parameter_epoch = current_epoch(context);
    texture->parameters[index] = value;
    if (index == KNOWN_MIN_FILTER)
        texture->samples_one_level = value == GL_NEAREST || value == GL_LINEAR;
    if (index == KNOWN_ANISOTROPY && (value >= 1 || quirks.raise_low_anisotropy)) {
        texture->own_anisotropy = value;
        texture->forced_anisotropy = 0;
        if (context->textures.has_forced_anisotropy)
            mark_dirty(context, GROUP_FRAGMENT_AS_DRAWN);
    }
    /* A pbuffer's storage, and with it its parameters, passes from one texture to another. */
    texture->known_parameters = texture->bound_image ? 0 : texture->known_parameters | 1 << index;
}

static const GLenum wrap_names[] = {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R};

static void note_wrap(struct texture *texture, GLenum pname, GLfloat value)
{
    for (size_t axis = 0; axis < COUNT_OF(wrap_names); axis++) {
        if (pname == wrap_names[axis])
            texture->clamped_axes = (texture->clamped_axes & ~(1 << axis)) | (value == GL_CLAMP)
                                                                                 << axis;
    }
}

static void send_clamping(struct context *context, struct object *object)
{
    const struct texture *texture = (const struct texture *)object;

    if (!texture->clamped_axes)
        return;
    texture_bind_internal(context, 0, texture_target_index(object->target), texture->shown.name);
    for (unsigned axes = texture->clamped_axes; axes; axes &= axes - 1)
        host.glTexParameteri(object->target, wrap_names[__builtin_ctz(axes)],
                             quirks.clamp_to_edge ? GL_CLAMP_TO_EDGE : GL_CLAMP);
}

bool textures_follow_clamp_quirk(struct context *context)
{
    for (int target = 0; target < ENABLED_TARGET_COUNT; target++)
        send_clamping(context, &context->textures.defaults[target].object);
    return objects_visit(context, OBJECT_TEXTURE, send_clamping);
}

static void note_parameter(struct context *context, GLenum target_name, GLenum pname, GLfloat value)
{
    int target = texture_target_index(target_name), index = known_parameter(pname);

    if (target >= 0 && target < ENABLED_TARGET_COUNT)
        note_wrap(bound_texture(context, context->textures.active, target), pname, value);
    if (target >= 0 && index >= 0)
        remember(context, bound_texture(context, context->textures.active, target), index, value);
    if (pname == GL_TEXTURE_MIN_FILTER || pname == GL_TEXTURE_BASE_LEVEL ||
        pname == GL_TEXTURE_MAX_LEVEL || pname == GL_TEXTURE_COMPARE_MODE)
        texture_about_to_change(context, target_name);
}

/* True if a quirk has sent another value in place of this one. */
static bool send_corrected(GLenum target, GLenum pname, GLfloat value)
{
    bool is_wrap =
        pname == GL_TEXTURE_WRAP_S || pname == GL_TEXTURE_WRAP_T || pname == GL_TEXTURE_WRAP_R;

    if (quirks.clamp_to_edge && is_wrap && value == GL_CLAMP)
        host.glTexParameteri(target, pname, GL_CLAMP_TO_EDGE);
    else if (quirks.raise_low_anisotropy && pname == GL_TEXTURE_MAX_ANISOTROPY_EXT && value < 1)
        host.glTexParameteri(target, pname, 1);
    else
        return false;
    return true;
}

/* True if the call is still to be passed on. */
static bool take_parameter(struct context *context, GLenum target, GLenum pname, GLfloat value)
{
    note_parameter(context, target, pname, value);
    return !send_corrected(target, pname, value);
}

void handle_glTexParameteri(struct context *context, GLenum target, GLenum pname, GLint param)
{
    if (take_parameter(context, target, pname, (GLfloat)param))
        host.glTexParameteri(target, pname, param);
}

void handle_glTexParameterf(struct context *context, GLenum target, GLenum pname, GLfloat param)
{
    if (take_parameter(context, target, pname, param))
        host.glTexParameterf(target, pname, param);
}

void handle_glTexParameteriv(struct context *context, GLenum target, GLenum pname,
                             const GLint *params)
{
    if (!params || take_parameter(context, target, pname, (GLfloat)params[0]))
        host.glTexParameteriv(target, pname, params);
}

void handle_glTexParameterfv(struct context *context, GLenum target, GLenum pname,
                             const GLfloat *params)
{
    if (!params || take_parameter(context, target, pname, params[0]))
        host.glTexParameterfv(target, pname, params);
}
