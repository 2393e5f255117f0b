#include "state/texture_names.h"

#include "host/host.h"
#include "state/context.h"
#include "state/errors.h"
#include "state/objects.h"
#include "state/texture_images.h"
#include "state/texture_units.h"

static void create_texture(struct object *object)
{
    host.glGenTextures(1, &object->own.name);
    ((struct texture *)object)->shown = object->own;
}

static void destroy_texture(struct context *context, struct object *object)
{
    struct texture *texture = (struct texture *)object;

    if (texture->bound_image)
        texture->bound_image->forget(texture->bound_image);
    if (context->driver_is_reachable)
        texture_delete_in_driver(context, object->own.name);
}

static const struct object_class texture_class = {OBJECT_TEXTURE, sizeof(struct texture),
                                                  create_texture, destroy_texture};

/* The first bind makes the driver create the object, so it cannot wait. */
static void give_target(struct context *context, struct object *object, GLuint unit,
                        enum texture_target target)
{
    texture_bind_internal(context, unit, target, object->own.name);
    context->textures.units[unit].sent[target] = object->own.serial;
    object->target = texture_target_name(target);
}

static void bind_object(struct context *context, GLuint unit, enum texture_target target,
                        struct object *object)
{
    /* A bind is what makes another context's changes visible, so then it is never dropped. */
    if (context->share_group->context_count > 1)
        context->textures.units[unit].sent[target] = UNKNOWN_SERIAL;
    texture_set_binding(context, unit, target, (struct texture *)object);
}

static bool is_bound(struct context *context, GLuint unit, enum texture_target target, GLuint name)
{
    const struct object *bound = &bound_texture(context, unit, target)->object;
    return bound->name == name && !bound->deleted && context->share_group->context_count == 1;
}

bool repeats_texture_binding(struct context *context, GLenum target_name, GLuint name)
{
    int target = texture_target_index(target_name);
    return target >= 0 && executes_now(context) &&
           is_bound(context, context->textures.active, target, name);
}

void texture_bind(struct context *context, GLuint unit, GLenum target_name, GLuint name)
{
    int target = texture_target_index(target_name);
    if (target < 0) {
        raise_error(context, GL_INVALID_ENUM);
        return;
    }
    if (is_bound(context, unit, target, name))
        return;

    struct object *object = name ? object_obtain_recent(context, &texture_class, name) : NULL;
    if (name && !object)
        return;
    if (object && !object_target(object))
        give_target(context, object, unit, target);
    if (object && object->target != target_name) {
        raise_error(context, GL_INVALID_OPERATION);
        object_release(context, object);
        return;
    }
    bind_object(context, unit, target, object);
}

void handle_glBindTexture(struct context *context, GLenum target, GLuint texture)
{
    texture_bind(context, context->textures.active, target, texture);
}

void handle_glBindMultiTextureEXT(struct context *context, GLenum texunit, GLenum target,
                                  GLuint texture)
{
    if (texunit - GL_TEXTURE0 < (GLuint)driver.units)
        texture_bind(context, texunit - GL_TEXTURE0, target, texture);
    else
        raise_error(context, GL_INVALID_ENUM);
}

void handle_glBindTextureUnit(struct context *context, GLuint unit, GLuint texture)
{
    if (unit >= (GLuint)driver.units) {
        raise_error(context, GL_INVALID_VALUE);
        return;
    }
    if (!texture) {
        for (int target = 0; target < TARGET_COUNT; target++)
            texture_set_binding(context, unit, target, NULL);
        return;
    }
    struct object *object = object_find(context, OBJECT_TEXTURE, texture);
    if (object && object_target(object)) {
        bind_object(context, unit, texture_target_index(object->target), object);
    } else {
        raise_error(context, GL_INVALID_OPERATION);
        object_release(context, object);
    }
}

void handle_glBindTextures(struct context *context, GLuint first, GLsizei count,
                           const GLuint *textures)
{
    if (count < 0)
        raise_error(context, GL_INVALID_VALUE);
    else if ((uint64_t)first + count > (GLuint)driver.units)
        raise_error(context, GL_INVALID_OPERATION);
    else
        for (GLsizei i = 0; i < count; i++)
            handle_glBindTextureUnit(context, first + i, textures ? textures[i] : 0);
}

void handle_glBindImageTextures(struct context *context, GLuint first, GLsizei count,
                                const GLuint *textures)
{
    /* There are fewer image units than this, so the driver refuses a longer list unread. */
    GLuint names[256];
    bool is_read = textures && (GLuint)count <= COUNT_OF(names);

    for (GLsizei i = 0; is_read && i < count; i++)
        names[i] = texture_driver_name(context, textures[i]);
    host.glBindImageTextures(first, count, is_read ? names : NULL);
}

void handle_glGenTextures(struct context *context, GLsizei n, GLuint *textures)
{
    names_generate(context, OBJECT_TEXTURE, n, textures);
}

void handle_glCreateTextures(struct context *context, GLenum target, GLsizei n, GLuint *textures)
{
    int index = texture_target_index(target);
    if (index < 0) {
        raise_error(context, GL_INVALID_ENUM);
        return;
    }
    if (!names_generate(context, OBJECT_TEXTURE, n, textures))
        return;
    for (GLsizei i = 0; i < n; i++) {
        struct object *object = object_obtain(context, &texture_class, textures[i]);
        if (object)
            give_target(context, object, 0, index);
        object_release(context, object);
    }
}

static void detach_from(GLenum framebuffer, GLenum attachment, GLuint texture)
{
    GLint type = GL_NONE, name = 0;

    host.glGetFramebufferAttachmentParameteriv(framebuffer, attachment,
                                               GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
    if (type == GL_TEXTURE)
        host.glGetFramebufferAttachmentParameteriv(framebuffer, attachment,
                                                   GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &name);
    if ((GLuint)name == texture)
        host.glFramebufferTexture2D(framebuffer, attachment, GL_TEXTURE_2D, 0, 0);
}

/* The driver does this when it deletes the texture, which it cannot while a stack or another
 * context keeps that. */
static void detach_texture(struct context *context, GLenum framebuffer, GLuint texture)
{
    if (!HOST_HAS(glGetFramebufferAttachmentParameteriv))
        return;
    internal_calls_begin(context);
    detach_from(framebuffer, GL_DEPTH_ATTACHMENT, texture);
    detach_from(framebuffer, GL_STENCIL_ATTACHMENT, texture);
    for (GLenum i = 0; i < MAX_DRAW_BUFFERS; i++)
        detach_from(framebuffer, GL_COLOR_ATTACHMENT0 + i, texture);
    internal_calls_end();
}

static void unbind_texture(struct context *context, struct object *object)
{
    int target = texture_target_index(object->target);

    for (GLuint unit = 0; target >= 0 && unit < context->textures.units_in_use; unit++) {
        if (&bound_texture(context, unit, target)->object == object)
            texture_set_binding(context, unit, target, NULL);
    }
    if (object->references > 1 && context->framebuffers.draw.object)
        detach_texture(context, GL_DRAW_FRAMEBUFFER, object->own.name);
    if (object->references > 1 && context->framebuffers.read.object)
        detach_texture(context, GL_READ_FRAMEBUFFER, object->own.name);
}

void handle_glDeleteTextures(struct context *context, GLsizei n, const GLuint *textures)
{
    names_delete(context, OBJECT_TEXTURE, n, textures, unbind_texture);
}

GLboolean handle_glIsTexture(struct context *context, GLuint texture)
{
    struct object *object = object_find(context, OBJECT_TEXTURE, texture);
    bool exists = object && object_target(object);
    object_release(context, object);
    return exists;
}

GLboolean handle_glAreTexturesResident(struct context *context, GLsizei n, const GLuint *textures,
                                       GLboolean *residences)
{
    bool valid = n >= 0;
    for (GLsizei i = 0; valid && textures && i < n; i++)
        valid = textures[i] && name_is_used(context, OBJECT_TEXTURE, textures[i]);
    if (!valid)
        raise_error(context, GL_INVALID_VALUE);
    /* No driver of today evicts a texture in a way that GL can see. */
    return valid && textures && residences;
}

GLuint texture_driver_name(struct context *context, GLuint name)
{
    if (!name)
        return 0;
    if (!name_is_used(context, OBJECT_TEXTURE, name))
        return INVALID_DRIVER_NAME;
    return texture_named(context, name, 0);
}

GLuint texture_named(struct context *context, GLuint name, GLenum target)
{
    struct object *object = object_for_driver_call(context, &texture_class, name);
    if (!object)
        return name ? INVALID_DRIVER_NAME : 0;

    target = texture_target_of_image(target);
    if (texture_target_index(target) >= 0)
        object_offer_target(context, object, target);
    GLuint driver_name = ((struct texture *)object)->shown.name;
    object_release(context, object);
    return driver_name;
}

GLuint image_driver_name(struct context *context, GLuint name, GLenum target)
{
    return target == GL_RENDERBUFFER ? name : texture_driver_name(context, name);
}

static bool has_driver_name(const struct object *object, const void *driver_name)
{
    GLuint wanted = *(const GLuint *)driver_name;
    return object->own.name == wanted || ((const struct texture *)object)->shown.name == wanted;
}

GLuint texture_program_name(struct context *context, GLuint driver_name)
{
    return name_search(context, OBJECT_TEXTURE, has_driver_name, &driver_name);
}
