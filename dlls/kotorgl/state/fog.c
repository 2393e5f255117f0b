/* Fog goes to the driver at once, since vertex programs read it even while it is off. The record
 * keeps the mode, which chooses a shader's variant. */
#include "state/context.h"

static void note_fog(struct context *context, GLenum pname, GLfloat value)
{
    if (pname == GL_FOG_MODE && (value == GL_LINEAR || value == GL_EXP || value == GL_EXP2)) {
        context->fog_mode = (GLenum)value;
        context->dirty |= GROUP_DRAWN_FRAGMENT;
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
