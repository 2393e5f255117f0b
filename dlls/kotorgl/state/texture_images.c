/* A texture's images. The driver keeps those; the layer keeps its verdict on whether they make a
 * complete texture, until a call may have changed that. */
#include "state/texture_images.h"

#include "state/context.h"
#include "state/errors.h"
#include "state/objects.h"
#include "state/quirks.h"
#include "state/texture_units.h"

enum { CUBE_FACES = 6, MAX_LEVELS = 32 };

GLenum texture_target_of_image(GLenum image_target)
{
    bool is_face = image_target - GL_TEXTURE_CUBE_MAP_POSITIVE_X < CUBE_FACES;
    return is_face ? GL_TEXTURE_CUBE_MAP : image_target;
}

bool format_has_depth_or_stencil(GLenum format)
{
    switch (format) {
    case GL_DEPTH:
    case GL_DEPTH24_STENCIL8:
    case GL_DEPTH32F_STENCIL8:
    case GL_DEPTH_COMPONENT:
    case GL_DEPTH_COMPONENT16:
    case GL_DEPTH_COMPONENT24:
    case GL_DEPTH_COMPONENT32:
    case GL_DEPTH_COMPONENT32F:
    case GL_DEPTH_STENCIL:
    case GL_STENCIL:
    case GL_STENCIL_INDEX:
    case GL_STENCIL_INDEX8:
        return true;
    default:
        return false;
    }
}

struct texture *texture_about_to_change(struct context *context, GLenum image_target)
{
    int target = texture_target_index(texture_target_of_image(image_target));
    if (target < 0)
        return NULL;
    struct texture *texture = bound_texture(context, context->textures.active, target);
    texture->checked_epoch = 0;
    mark_dirty(context, GROUP_FRAGMENT_AS_DRAWN);
    return texture;
}

void before_new_image(struct context *context, GLenum target, GLenum internal_format)
{
    struct texture *texture = texture_about_to_change(context, target);

    if (texture && quirks.note_texture_image)
        quirks.note_texture_image(context, texture, false);
    /* A released texture keeps its other levels and faces, as if it had its copy already. */
    if (texture && texture->bound_image)
        texture->bound_image->detach(context, texture->bound_image, texture->bound_image->released);
    if (texture) {
        texture->enlargement = (struct enlargement){0};
        texture->copied_image = NULL;
    }
    if (format_has_depth_or_stencil(internal_format))
        context->share_group->has_depth_textures = true;
}

void note_image_size(struct context *context, GLenum target, GLint level, SIZE size)
{
    if (target == GL_TEXTURE_2D && !level && executes_now(context))
        bound_texture(context, context->textures.active, TARGET_2D)->size = size;
}

void before_changed_image(struct context *context, GLenum target, GLenum is_copy)
{
    struct texture *texture = texture_about_to_change(context, target);

    if (texture && quirks.note_texture_image)
        quirks.note_texture_image(context, texture, is_copy);
    if (texture && texture->bound_image && texture->bound_image->released)
        texture->bound_image->detach(context, texture->bound_image, true);
    if (texture)
        texture->copied_image = NULL;
}

struct image {
    GLint size[3], format;
};

static struct image ask_for_image(GLenum image_target, GLint level)
{
    static const GLenum sizes[] = {GL_TEXTURE_WIDTH, GL_TEXTURE_HEIGHT, GL_TEXTURE_DEPTH};
    struct image image = {0};
    GLint border = 0;

    host.glGetTexLevelParameteriv(image_target, level, GL_TEXTURE_BORDER, &border);
    host.glGetTexLevelParameteriv(image_target, level, GL_TEXTURE_INTERNAL_FORMAT, &image.format);
    for (int i = 0; i < 3; i++) {
        host.glGetTexLevelParameteriv(image_target, level, sizes[i], &image.size[i]);
        if (image.size[i] > 2 * border)
            image.size[i] -= 2 * border;
    }
    return image;
}

static GLint ask_for_parameter(GLenum target, GLenum pname)
{
    GLint value = 0;
    host.glGetTexParameteriv(target, pname, &value);
    return value;
}

/* Whether each level is there, with half the size of the one before and the same format. */
static bool has_levels(GLenum image_target, struct image expected, GLint first, GLint last)
{
    for (GLint level = first; level <= last; level++) {
        struct image image = ask_for_image(image_target, level);
        bool is_smallest = true;

        for (int i = 0; i < 3; i++) {
            if (!image.size[i] || image.size[i] != expected.size[i])
                return false;
            is_smallest &= image.size[i] == 1;
            expected.size[i] = max(expected.size[i] / 2, 1);
        }
        if (image.format != expected.format)
            return false;
        if (is_smallest)
            break;
    }
    return first <= last;
}

static bool ask_whether_complete(GLenum target)
{
    GLint filter = ask_for_parameter(target, GL_TEXTURE_MIN_FILTER);
    GLint first = ask_for_parameter(target, GL_TEXTURE_BASE_LEVEL), last = first;
    if (first >= MAX_LEVELS)
        return false;
    if (filter != GL_NEAREST && filter != GL_LINEAR)
        last = ask_for_parameter(target, GL_TEXTURE_MAX_LEVEL);
    /* Immutable storage ends the chain where its levels end. */
    if (driver_has(43, "GL_ARB_texture_view") &&
        ask_for_parameter(target, GL_TEXTURE_IMMUTABLE_LEVELS))
        return true;

    bool is_cube = target == GL_TEXTURE_CUBE_MAP;
    GLenum first_image = is_cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : target;
    struct image base = ask_for_image(first_image, first);
    for (GLenum face = 0; face < (is_cube ? CUBE_FACES : 1); face++) {
        if (!has_levels(first_image + face, base, first, last))
            return false;
    }
    return true;
}

static void bind_for_query(struct context *context, const struct texture *texture)
{
    texture_bind_internal(context, 0, texture_target_index(texture->object.target),
                          texture->shown.name);
}

static void examine(struct context *context, struct texture *texture)
{
    GLenum target = texture->object.target;

    if (texture->checked_epoch == context->share_group->texture_epoch)
        return;
    internal_calls_begin(context);
    bind_for_query(context, texture);
    texture->complete = ask_whether_complete(target);
    texture->compares_depth = ask_for_parameter(target, GL_TEXTURE_COMPARE_MODE) != GL_NONE;
    texture->checked_epoch = context->share_group->texture_epoch;
    internal_calls_end();
}

bool texture_is_complete(struct context *context, struct texture *texture)
{
    examine(context, texture);
    return texture->complete;
}

void texture_suspend_comparison(struct context *context, struct texture *texture)
{
    struct texture_state *textures = &context->textures;

    examine(context, texture);
    if (!texture->compares_depth || textures->uncompared_count == MAX_UNCOMPARED)
        return;
    bind_for_query(context, texture);
    host.glTexParameteri(texture->object.target, GL_TEXTURE_COMPARE_MODE, GL_NONE);
    if (texture->object.name)
        object_retain(&texture->object);
    textures->uncompared[textures->uncompared_count++] = texture;
    mark_dirty(context, GROUP_COMPARISON);
}

void textures_resume_comparison(struct context *context)
{
    while (context->textures.uncompared_count) {
        struct texture *texture =
            context->textures.uncompared[--context->textures.uncompared_count];

        bind_for_query(context, texture);
        host.glTexParameteri(texture->object.target, GL_TEXTURE_COMPARE_MODE,
                             GL_COMPARE_REF_TO_TEXTURE);
        if (texture->object.name)
            object_release(context, &texture->object);
    }
    mark_clean(context, GROUP_COMPARISON);
}

void texture_copy_parameters(struct context *context, enum texture_target target, GLuint from,
                             GLuint to)
{
    static const GLenum names[] = {
        GL_TEXTURE_MIN_FILTER,   GL_TEXTURE_MAG_FILTER,   GL_TEXTURE_WRAP_S,
        GL_TEXTURE_WRAP_T,       GL_TEXTURE_WRAP_R,       GL_TEXTURE_BORDER_COLOR,
        GL_TEXTURE_PRIORITY,     GL_TEXTURE_MIN_LOD,      GL_TEXTURE_MAX_LOD,
        GL_TEXTURE_BASE_LEVEL,   GL_TEXTURE_MAX_LEVEL,    GL_TEXTURE_LOD_BIAS,
        GL_GENERATE_MIPMAP,      GL_DEPTH_TEXTURE_MODE,   GL_TEXTURE_COMPARE_MODE,
        GL_TEXTURE_COMPARE_FUNC, GL_TEXTURE_SWIZZLE_RGBA, GL_TEXTURE_MAX_ANISOTROPY_EXT,
    };
    GLfloat values[COUNT_OF(names)][4] = {0};
    GLenum name = texture_target_name(target);

    /* A parameter that this driver lacks fails both ways, and does no harm. */
    internal_calls_begin(context);
    texture_bind_internal(context, 0, target, from);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        host.glGetTexParameterfv(name, names[i], values[i]);
    texture_bind_internal(context, 0, target, to);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        host.glTexParameterfv(name, names[i], values[i]);
    internal_calls_end();
}
