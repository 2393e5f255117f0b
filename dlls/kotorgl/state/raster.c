#include "state/raster.h"

#include <string.h>

#include "state/context.h"

/* The mode chooses a shader's variant. The rest cannot wait, since vertex programs read it even
 * while fog is off. */
static void note_fog(struct context *context, GLenum pname, GLfloat value)
{
    if (pname == GL_FOG_MODE && (value == GL_LINEAR || value == GL_EXP || value == GL_EXP2)) {
        context->raster.fog_mode = (GLenum)value;
        mark_dirty(context, GROUP_FRAGMENT_AS_DRAWN);
    }
}

void handle_glFogf(struct context *context, GLenum pname, GLfloat param)
{
    note_fog(context, pname, param);
    host.glFogf(pname, param);
}

void handle_glFogi(struct context *context, GLenum pname, GLint param)
{
    note_fog(context, pname, (GLfloat)param);
    host.glFogi(pname, param);
}

void handle_glFogfv(struct context *context, GLenum pname, const GLfloat *params)
{
    if (params)
        note_fog(context, pname, params[0]);
    host.glFogfv(pname, params);
}

void handle_glFogiv(struct context *context, GLenum pname, const GLint *params)
{
    if (params)
        note_fog(context, pname, (GLfloat)params[0]);
    host.glFogiv(pname, params);
}

/* An ATI shader is drawn in another way under GL_FLAT. */
void handle_glShadeModel(struct context *context, GLenum mode)
{
    if (mode == GL_FLAT || mode == GL_SMOOTH) {
        context->raster.shade_model = mode;
        mark_dirty(context, GROUP_FRAGMENT_AS_DRAWN);
    }
    host.glShadeModel(mode);
}

void handle_glColorMask(struct context *context, GLboolean red, GLboolean green, GLboolean blue,
                        GLboolean alpha)
{
    const GLfloat mask[] = {!!red, !!green, !!blue, !!alpha};

    memcpy(context->raster.color_mask, mask, sizeof mask);
    host.glColorMask(red, green, blue, alpha);
}

void handle_glPolygonMode(struct context *context, GLenum face, GLenum mode)
{
    const bool is_usual = mode == GL_POINT || mode == GL_LINE || mode == GL_FILL;

    if (is_usual && (face == GL_FRONT || face == GL_FRONT_AND_BACK))
        context->raster.polygon_modes[0] = mode;
    if (is_usual && (face == GL_BACK || face == GL_FRONT_AND_BACK))
        context->raster.polygon_modes[1] = mode;
    context->has_untracked_state |= !is_usual;
    host.glPolygonMode(face, mode);
}

void raster_restore(struct raster_state *raster, const struct raster_state *saved, GLbitfield mask)
{
    if (mask & GL_FOG_BIT)
        raster->fog_mode = saved->fog_mode;
    if (mask & GL_LIGHTING_BIT)
        raster->shade_model = saved->shade_model;
    if (mask & GL_COLOR_BUFFER_BIT)
        memcpy(raster->color_mask, saved->color_mask, sizeof raster->color_mask);
    if (mask & GL_POLYGON_BIT)
        memcpy(raster->polygon_modes, saved->polygon_modes, sizeof raster->polygon_modes);
    if (mask & GL_TRANSFORM_BIT)
        raster->matrix_mode = saved->matrix_mode;
    if (mask & GL_LINE_BIT)
        raster->line_width = saved->line_width;
    if (mask & GL_POINT_BIT)
        raster->point_size = saved->point_size;
    if (mask & GL_SCISSOR_BIT) {
        memcpy(raster->scissor, saved->scissor, sizeof raster->scissor);
        raster->has_scissor = saved->has_scissor;
    }
    if (mask & GL_VIEWPORT_BIT) {
        memcpy(raster->viewport, saved->viewport, sizeof raster->viewport);
        raster->has_viewport = saved->has_viewport;
    }
}

bool raster_query(const struct raster_state *raster, GLenum name, GLfloat *values)
{
    if (name == GL_VIEWPORT && raster->has_viewport)
        memcpy(values, raster->viewport, sizeof raster->viewport);
    else if (name == GL_COLOR_WRITEMASK)
        memcpy(values, raster->color_mask, sizeof raster->color_mask);
    else if (name == GL_POLYGON_MODE)
        memcpy(values, raster->polygon_modes, sizeof raster->polygon_modes);
    else
        return false;
    return true;
}

void note_untracked_state(struct context *context, GLenum unused, GLenum also_unused)
{
    (void)unused, (void)also_unused;
    context->has_untracked_state = true;
}
