#include "present/screen_pass.h"

#include "state/context.h"
#include "state/overrides.h"

struct driver_object screen_pass_load_vertex_program(struct context *context)
{
    return program_load(context, STAGE_VERTEX,
                        "!!ARBvp1.0\nMOV result.position, vertex.position;\nEND\n",
                        "the vertex program of the layer's passes");
}

static void set_viewport(const GLfloat viewport[4])
{
    if (driver.indexed_viewports)
        host.glViewportIndexedfv(0, viewport);
    else
        host.glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
}

/* One triangle, since two would meet along an edge that anti-aliasing could show. Only positions
 * are sent, so the current attributes stay as they are. */
static void cover_target(SIZE size)
{
    GLfloat viewport[4];

    host.glGetFloatv(GL_VIEWPORT, viewport);
    set_viewport((GLfloat[]){0, 0, size.cx, size.cy});
    host.glBegin(GL_TRIANGLES);
    host.glVertex2f(-1, -1);
    host.glVertex2f(3, -1);
    host.glVertex2f(-1, 3);
    host.glEnd();
    set_viewport(viewport);
}

void screen_pass_draw(struct context *context, struct driver_object vertex_program,
                      const struct screen_pass *pass)
{
    GLint samplers[PASS_TEXTURE_COUNT] = {0};
    struct overrides overrides;

    enables_send(context);
    overrides_apply(&overrides, OVERRIDE_BLITS | OVERRIDE_DRAWS);
    for (GLuint unit = 0; unit < PASS_TEXTURE_COUNT; unit++) {
        texture_borrow(context, unit, TARGET_2D, pass->textures[unit]);
        if (driver.samplers)
            host.glGetIntegerv(GL_SAMPLER_BINDING, &samplers[unit]);
        if (samplers[unit])
            host.glBindSampler(unit, 0);
    }
    program_borrow(context, STAGE_VERTEX, vertex_program);
    program_borrow(context, STAGE_FRAGMENT, pass->program);
    program_borrow_parameter(context, 0,
                             (GLfloat[]){1.0f / pass->size.cx, 1.0f / pass->size.cy, 0, 0});
    enables_send_one(context, CAP_FRAGMENT_PROGRAM, true);
    context->stale |= GROUP_DRAWN_FRAGMENT;

    cover_target(pass->size);

    for (GLuint unit = 0; unit < PASS_TEXTURE_COUNT; unit++) {
        if (samplers[unit])
            host.glBindSampler(unit, samplers[unit]);
    }
    overrides_undo(&overrides);
}
