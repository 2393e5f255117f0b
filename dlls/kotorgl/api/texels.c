#include "api/texels.h"

#include "api/list_compiler.h"
#include "frame/enlarged_textures.h"
#include "state/geometry/immediate.h"
#include "state/objects.h"
#include "state/texture_images.h"
#include "state/texture_units.h"

static void reduce_bound(struct context *context, GLuint unit, GLenum target)
{
    if (target == GL_TEXTURE_2D && unit < (GLuint)driver.units)
        reduce_texture(context, bound_texture(context, unit, TARGET_2D));
}

void before_counting_texels(struct context *context, GLenum target, GLenum is_copy)
{
    reduce_bound(context, context->textures.active, target);
    before_changed_image(context, target, is_copy);
}

/* Under GL_COMPILE_AND_EXECUTE that may change the active unit and the bindings. */
static void pause_any_list(struct context *context)
{
    flush_vertices(context);
    if (context->compiler)
        list_pause(context);
}

void before_reading_texels(struct context *context, GLenum target)
{
    pause_any_list(context);
    reduce_bound(context, context->textures.active, target);
}

void before_reading_units_texels(struct context *context, GLenum texunit, GLenum target)
{
    pause_any_list(context);
    reduce_bound(context, texunit - GL_TEXTURE0, target);
}

void before_reading_named_texels(struct context *context, GLuint name)
{
    pause_any_list(context);

    struct object *object = object_find(context, OBJECT_TEXTURE, name);
    if (!object)
        return;
    reduce_texture(context, (struct texture *)object);
    object_release(context, object);
}
