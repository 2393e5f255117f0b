#include "state/materials.h"

void materials_note_change(struct material_state *materials)
{
    materials->changes++;
    materials->is_pending = true;
}

/* One that is compiled is noted when its list is called. */
bool note_material(struct context *context)
{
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
    if (!context->materials.is_pending)
        return;
    host.glEnable(GL_COLOR_MATERIAL);
    host.glDisable(GL_COLOR_MATERIAL);
    context->materials.is_pending = false;
}
