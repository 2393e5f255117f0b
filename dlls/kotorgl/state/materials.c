#include "state/materials.h"

#include "host/argument_counts.h"

void materials_note_change(struct material_state *materials)
{
    materials->changes++;
    materials->is_pending = true;
}

/* The same call can have another effect once the material has changed in another way: by following
 * the colour, or by a call that overlaps this one. Each such change starts a new generation. */
static bool repeats_material(struct context *context, GLenum face, GLenum pname,
                             const GLfloat *values)
{
    struct material_state *materials = &context->materials;
    const bool sets_two = pname == GL_AMBIENT_AND_DIFFUSE;
    const unsigned length = vector_length(pname);

    if (sets_two || pname == GL_AMBIENT || pname == GL_DIFFUSE) {
        materials->generation += sets_two != materials->last_set_two;
        materials->last_set_two = sets_two;
    }
    materials->generation += !values;
    return values &&
           repeats_last_call(
               &context->repeats, executes_now(context) && !materials->follows_color,
               (struct call_words){{STATE_OF(GL_FRONT_AND_BACK, pname), face, pname,
                                    materials->generation, vector_word(values, length, 0),
                                    vector_word(values, length, 1), vector_word(values, length, 2),
                                    vector_word(values, length, 3)}});
}

bool keep_material(struct context *context, GLenum face, GLenum pname, const GLfloat *values)
{
    if (repeats_material(context, face, pname, values))
        return true;
    /* One that is compiled is noted when its list is called. */
    if (!context->compiler)
        materials_note_change(&context->materials);
    return false;
}

/* Mesa flushes for a query or a display list. Only the query would wait for a threaded driver. */
void flush_current_attributes(struct context *context)
{
    if (!context->materials.empty_list)
        context->materials.empty_list = host.glGenLists(1);
    if (context->materials.empty_list)
        host.glCallList(context->materials.empty_list);
    context->materials.is_pending = false;
}

void materials_destroy(struct context *context)
{
    if (context->materials.empty_list && context->driver_is_reachable)
        host.glDeleteLists(context->materials.empty_list, 1);
}

void materials_follow_color_again(const struct context *context)
{
    if (!context->materials.follows_color)
        return;
    host.glDisable(GL_COLOR_MATERIAL);
    host.glEnable(GL_COLOR_MATERIAL);
}

void before_color_material(struct context *context, GLenum unused, GLenum also_unused)
{
    (void)unused, (void)also_unused;
    flush_current_attributes(context);
}

/* A game may do this for every mesh. Switching twice flushes as that list does, and can wait in the
 * batch. */
void before_enabling_color_material(struct context *context)
{
    context->materials.generation++;
    if (!context->materials.is_pending)
        return;
    host.glEnable(GL_COLOR_MATERIAL);
    host.glDisable(GL_COLOR_MATERIAL);
    context->materials.is_pending = false;
}
