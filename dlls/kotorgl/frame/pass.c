#include "frame/pass.h"

#include "frame/overrides.h"
#include "state/context.h"

void (*screen_pass_watcher)(const struct screen_pass *pass);

/* The texture coordinates travel in z and w, since only a position leaves the current attributes
 * as they are. */
struct driver_object screen_pass_load_vertex_program(struct context *context)
{
    return program_load(context, STAGE_VERTEX,
                        "!!ARBvp1.0\n"
                        "SWZ result.position, vertex.position, x, y, 0, 1;\n"
                        "SWZ result.texcoord[0], vertex.position, z, w, 0, 1;\n"
                        "MOV result.color, 1.0;\n"
                        "MOV result.fogcoord, 0.0;\n"
                        "END\n",
                        "the vertex program of the layer's passes");
}

static void set_viewport(const GLfloat viewport[4])
{
    if (driver.indexed_viewports)
        host.glViewportIndexedfv(0, viewport);
    else
        host.glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
}

/* One triangle, since two would meet along an edge that anti-aliasing could show. */
static void cover_target(const struct screen_pass *pass)
{
    GLfloat viewport[4];

    host.glGetFloatv(GL_VIEWPORT, viewport);
    set_viewport((GLfloat[]){0, 0, pass->size.cx, pass->size.cy});
    host.glBegin(GL_TRIANGLES);
    host.glVertex4f(-1, -1, 0, 0);
    host.glVertex4f(3, -1, 2 * pass->span[0], 0);
    host.glVertex4f(-1, 3, 0, 2 * pass->span[1]);
    host.glEnd();
    set_viewport(viewport);
}

void screen_pass_draw(struct context *context, const struct screen_pass *pass)
{
    GLint samplers[PASS_TEXTURE_COUNT] = {0};
    struct overrides overrides;

    if (screen_pass_watcher)
        screen_pass_watcher(pass);
    enables_send(context);
    queries_suspend(context);
    overrides_apply(&overrides, OVERRIDE_BLITS | OVERRIDE_DRAWS);
    for (GLuint unit = 0; unit < PASS_TEXTURE_COUNT && pass->textures[unit]; unit++) {
        texture_bind_internal(context, unit, TARGET_2D, pass->textures[unit]);
        if (driver.samplers)
            host.glGetIntegerv(GL_SAMPLER_BINDING, &samplers[unit]);
        if (samplers[unit])
            host.glBindSampler(unit, 0);
    }
    program_bind_internal(context, STAGE_VERTEX, pass->vertex_program);
    enables_send_one(context, CAP_FRAGMENT_PROGRAM, true);
    context->dirty |= GROUP_DRAWN_FRAGMENT;

    cover_target(pass);

    for (GLuint unit = 0; unit < PASS_TEXTURE_COUNT; unit++) {
        if (samplers[unit])
            host.glBindSampler(unit, samplers[unit]);
    }
    overrides_undo(&overrides);
    queries_resume(context);
}
