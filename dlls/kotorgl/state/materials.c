#include "state/context.h"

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

void flush_current_attributes(struct context *context)
{
    GLfloat color[4];

    host.glGetFloatv(GL_CURRENT_COLOR, color);
    context->materials.is_pending = false;
}

void materials_follow_color_again(void)
{
    if (!host.glIsEnabled(GL_COLOR_MATERIAL))
        return;
    host.glDisable(GL_COLOR_MATERIAL);
    host.glEnable(GL_COLOR_MATERIAL);
}

void before_color_material(struct context *context, GLenum unused, GLenum also_unused)
{
    (void)unused, (void)also_unused;
    flush_current_attributes(context);
}

/* A game may do this for every mesh. Switching twice flushes as a query does, and can wait in the
 * batch. */
void before_enabling_color_material(struct context *context)
{
    if (!context->materials.is_pending)
        return;
    host.glEnable(GL_COLOR_MATERIAL);
    host.glDisable(GL_COLOR_MATERIAL);
    context->materials.is_pending = false;
}
