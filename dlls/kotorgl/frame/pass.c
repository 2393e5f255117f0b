#include "frame/pass.h"

#include "base/log.h"
#include "frame/surface.h"
#include "state/context.h"
#include "state/drawables.h"
#include "state/enables.h"
#include "state/framebuffers.h"
#include "state/programs.h"
#include "state/query_objects.h"
#include "state/texture_units.h"
#include "state/viewport.h"

void (*pass_watcher)(const struct pass *pass);

/* The texture coordinates travel in z and w, since only a position leaves the current attributes
 * as they are. */
static const char vertex_text[] = "!!ARBvp1.0\n"
                                  "SWZ result.position, vertex.position, x, y, 0, 1;\n"
                                  "SWZ result.texcoord[0], vertex.position, z, w, 0, 1;\n"
                                  "MOV result.color, 1.0;\n"
                                  "MOV result.fogcoord, 0.0;\n"
                                  "END\n";

struct shared_objects {
    bool is_loaded;
    struct driver_object vertex;
    GLuint nearest_sampler;
};

static void delete_objects(struct context *context, void *data)
{
    struct shared_objects *objects = data;

    program_delete_internal(context, &objects->vertex);
    if (objects->nearest_sampler && context->driver_is_reachable)
        host.glDeleteSamplers(1, &objects->nearest_sampler);
}

static struct context_part objects_part = {.size = sizeof(struct shared_objects),
                                           .destroy = delete_objects};

static struct driver_object obtain_vertex_program(struct context *context)
{
    struct shared_objects *objects = obtain_part(context, &objects_part);

    if (!objects) {
        LOG_ONCE(LOG_ERROR, "a pass is left out, because memory ran out");
        return (struct driver_object){0};
    }
    if (!objects->is_loaded)
        objects->vertex = program_load(context, STAGE_VERTEX, vertex_text,
                                       "the vertex program of the layer's passes");
    objects->is_loaded = true;
    return objects->vertex;
}

/* 0 if the driver has no samplers. */
static GLuint obtain_nearest_sampler(const struct context *context)
{
    struct shared_objects *objects = find_part(context, &objects_part);
    GLuint *sampler = &objects->nearest_sampler;

    if (*sampler || !driver.samplers)
        return *sampler;
    host.glGenSamplers(1, sampler);
    host.glSamplerParameteri(*sampler, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    host.glSamplerParameteri(*sampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    host.glSamplerParameteri(*sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    host.glSamplerParameteri(*sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return *sampler;
}

void pass_prepare(struct context *context)
{
    obtain_vertex_program(context);
}

void pass_begin(struct context *context, struct overrides *overrides, unsigned sets)
{
    queries_suspend(context);
    overrides_apply(context, overrides, sets);
}

void pass_end(struct context *context, const struct overrides *overrides)
{
    overrides_undo(overrides);
    queries_resume(context);
}

static void set_viewport(const GLfloat viewport[4])
{
    if (driver.indexed_viewports)
        host.glViewportIndexedfv(0, viewport);
    else
        host.glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
}

/* One triangle, since two would meet along an edge that anti-aliasing could show. */
static void cover_viewport(struct context *context, const struct pass *pass)
{
    GLfloat viewport[4];

    if (!context->scales)
        find_program_state(context, GL_VIEWPORT, viewport);
    set_viewport((GLfloat[]){pass->corner.x, pass->corner.y, pass->size.cx, pass->size.cy});
    host.glBegin(GL_TRIANGLES);
    host.glVertex4f(-1, -1, 0, 0);
    host.glVertex4f(3, -1, 2 * pass->span[0], 0);
    host.glVertex4f(-1, 3, 0, 2 * pass->span[1]);
    host.glEnd();
    if (context->scales)
        viewport_forget(context);
    else
        set_viewport(viewport);
}

void pass_bind_framebuffer(struct context *context, struct driver_object framebuffer)
{
    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, framebuffer);
    if (framebuffer.name)
        return;
    drawable_select_draw_buffers(context->framebuffers.window,
                                 &(struct draw_buffers){1, {GL_BACK}});
    surface_note_change(window_surface(context));
}

bool pass_draw(struct context *context, const struct pass *pass)
{
    const struct driver_object vertex_program = obtain_vertex_program(context);
    GLfloat own_samplers[PASS_TEXTURE_COUNT] = {0};
    GLuint samplers[PASS_TEXTURE_COUNT] = {0};
    struct overrides overrides;

    if (!vertex_program.name)
        return false;
    if (pass_watcher && pass->name)
        pass_watcher(pass);
    if (pass->forces_nearest)
        samplers[0] = obtain_nearest_sampler(context);
    pass_bind_framebuffer(context, pass->framebuffer);
    if (pass->program.name)
        program_bind_internal(context, STAGE_FRAGMENT, pass->program);
    enables_send(context);
    pass_begin(context, &overrides, OVERRIDE_BLITS | OVERRIDE_DRAWS);
    for (GLuint unit = 0; unit < PASS_TEXTURE_COUNT && pass->textures[unit]; unit++) {
        texture_bind_internal(context, unit, TARGET_2D, pass->textures[unit]);
        if (driver.samplers)
            find_program_state(context, GL_SAMPLER_BINDING, &own_samplers[unit]);
        if (own_samplers[unit] || samplers[unit])
            host.glBindSampler(unit, samplers[unit]);
    }
    program_bind_internal(context, STAGE_VERTEX, vertex_program);
    enables_send_one(context, CAP_FRAGMENT_PROGRAM, true);
    mark_dirty(context, GROUP_FRAGMENT_AS_DRAWN);

    cover_viewport(context, pass);

    for (GLuint unit = 0; unit < PASS_TEXTURE_COUNT; unit++) {
        if (own_samplers[unit] || samplers[unit])
            host.glBindSampler(unit, own_samplers[unit]);
    }
    pass_end(context, &overrides);
    return true;
}
