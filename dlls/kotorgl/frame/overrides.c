#include "frame/overrides.h"

#include <string.h>

#include "host/capabilities.h"
#include "host/functions.h"
#include "state/enables.h"
#include "state/raster.h"

static void set_capability(GLenum name, const GLfloat *value)
{
    (*value ? host.glEnable : host.glDisable)(name);
}

/* The plain calls would also set every other index, which the queries do not show. */
static void set_first_index(GLenum name, const GLfloat *value)
{
    if (name == GL_BLEND ? driver.indexed_blend : driver.indexed_viewports)
        (*value ? host.glEnablei : host.glDisablei)(name, 0);
    else
        set_capability(name, value);
}

static void set_color_mask(GLenum name, const GLfloat *value)
{
    (void)name;
    if (driver.indexed_blend)
        host.glColorMaski(0, value[0], value[1], value[2], value[3]);
    else
        host.glColorMask(value[0], value[1], value[2], value[3]);
}

static void set_polygon_mode(GLenum name, const GLfloat *value)
{
    (void)name;
    host.glPolygonMode(GL_FRONT, value[0]);
    host.glPolygonMode(GL_BACK, value[1]);
}

static void set_transfer(GLenum name, const GLfloat *value)
{
    host.glPixelTransferf(name, *value);
}

static void set_storage(GLenum name, const GLfloat *value)
{
    host.glPixelStoref(name, *value);
}

/* A float holds any name below 2 to the 24th, and drivers count theirs up from 1. */
static void set_binding(GLenum name, const GLfloat *value)
{
    if (name == GL_PIXEL_UNPACK_BUFFER_BINDING)
        host.glBindBuffer(GL_PIXEL_UNPACK_BUFFER, *value);
    else if (name == GL_CURRENT_PROGRAM)
        host.glUseProgram(*value);
    else
        host.glBindProgramPipeline(*value);
}

/* A row that is not tracked must start at its neutral value, and every call that can set it must
 * set has_untracked_state. */
static const struct override {
    unsigned set;
    GLenum name;
    void (*apply)(GLenum name, const GLfloat *value);
    GLfloat neutral[4];
    int version;            /* the state exists from this version on, */
    const bool *capability; /* or with this capability */
} table[] = {
    {OVERRIDE_UPLOADS, GL_PIXEL_UNPACK_BUFFER_BINDING, set_binding, {0}, 0, &driver.pixel_buffers},
    {OVERRIDE_UPLOADS, GL_UNPACK_SKIP_PIXELS, set_storage, {0}, 11, NULL},
    {OVERRIDE_UPLOADS, GL_UNPACK_SKIP_ROWS, set_storage, {0}, 11, NULL},
    {OVERRIDE_UPLOADS, GL_UNPACK_ROW_LENGTH, set_storage, {0}, 11, NULL},

    {OVERRIDE_TRANSFER, GL_MAP_COLOR, set_transfer, {0}, 11, NULL},
    {OVERRIDE_TRANSFER, GL_RED_SCALE, set_transfer, {1}, 11, NULL},
    {OVERRIDE_TRANSFER, GL_GREEN_SCALE, set_transfer, {1}, 11, NULL},
    {OVERRIDE_TRANSFER, GL_BLUE_SCALE, set_transfer, {1}, 11, NULL},
    {OVERRIDE_TRANSFER, GL_ALPHA_SCALE, set_transfer, {1}, 11, NULL},
    {OVERRIDE_TRANSFER, GL_RED_BIAS, set_transfer, {0}, 11, NULL},
    {OVERRIDE_TRANSFER, GL_GREEN_BIAS, set_transfer, {0}, 11, NULL},
    {OVERRIDE_TRANSFER, GL_BLUE_BIAS, set_transfer, {0}, 11, NULL},
    {OVERRIDE_TRANSFER, GL_ALPHA_BIAS, set_transfer, {0}, 11, NULL},

    {OVERRIDE_BLITS, GL_SCISSOR_TEST, set_first_index, {0}, 11, NULL},
    {OVERRIDE_BLITS, GL_FRAMEBUFFER_SRGB, set_capability, {0}, 30, NULL},
    {OVERRIDE_BLITS, GL_RASTERIZER_DISCARD, set_capability, {0}, 30, NULL},

    {OVERRIDE_DRAWS, GL_CURRENT_PROGRAM, set_binding, {0}, 0, &driver.glsl},
    {OVERRIDE_DRAWS, GL_PROGRAM_PIPELINE_BINDING, set_binding, {0}, 0, &driver.pipelines},
    {OVERRIDE_DRAWS, GL_VERTEX_PROGRAM_ARB, set_capability, {1}, 11, NULL},
    {OVERRIDE_DRAWS, GL_COLOR_WRITEMASK, set_color_mask, {1, 1, 1, 1}, 11, NULL},
    {OVERRIDE_DRAWS, GL_POLYGON_MODE, set_polygon_mode, {GL_FILL, GL_FILL}, 11, NULL},
    {OVERRIDE_DRAWS, GL_BLEND, set_first_index, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_ALPHA_TEST, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_COLOR_LOGIC_OP, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_CULL_FACE, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_DEPTH_TEST, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_DITHER, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_POLYGON_SMOOTH, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_POLYGON_STIPPLE, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_STENCIL_TEST, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_SAMPLE_ALPHA_TO_COVERAGE, set_capability, {0}, 13, NULL},
    {OVERRIDE_DRAWS, GL_SAMPLE_ALPHA_TO_ONE, set_capability, {0}, 13, NULL},
    {OVERRIDE_DRAWS, GL_SAMPLE_COVERAGE, set_capability, {0}, 13, NULL},
    {OVERRIDE_DRAWS, GL_SAMPLE_MASK, set_capability, {0}, 32, NULL},
    {OVERRIDE_DRAWS, GL_DEPTH_BOUNDS_TEST_EXT, set_capability, {0}, 0, &driver.depth_bounds},
    {OVERRIDE_DRAWS, GL_CLIP_PLANE0, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_CLIP_PLANE1, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_CLIP_PLANE2, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_CLIP_PLANE3, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_CLIP_PLANE4, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_CLIP_PLANE5, set_capability, {0}, 11, NULL},
    {OVERRIDE_DRAWS, GL_CLIP_DISTANCE6, set_capability, {0}, 30, NULL},
    {OVERRIDE_DRAWS, GL_CLIP_DISTANCE7, set_capability, {0}, 30, NULL},
};

_Static_assert(COUNT_OF(table) <= MAX_OVERRIDES, "each override needs room for its value");

static bool exists(const struct override *override)
{
    return override->capability ? *override->capability : driver.version >= override->version;
}

void find_program_state(const struct context *context, GLenum name, GLfloat *values)
{
    GLint is_enabled;

    if (context->has_untracked_state || (name == GL_VIEWPORT && !context->raster.has_viewport))
        host.glGetFloatv(name, values);
    else if (enables_query(context, name, &is_enabled))
        *values = (GLfloat)is_enabled;
    else
        raster_query(&context->raster, name, values);
}

void overrides_apply(struct context *context, struct overrides *overrides, unsigned sets)
{
    *overrides = (struct overrides){0};
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        const struct override *override = &table[i];
        GLfloat *saved = overrides->saved[i];
        if (!(override->set & sets) || !exists(override))
            continue;

        memcpy(saved, override->neutral, sizeof override->neutral);
        if (override->set == OVERRIDE_UPLOADS)
            host.glGetFloatv(override->name, saved);
        else
            find_program_state(context, override->name, saved);
        for (int j = 0; j < 4; j++)
            overrides->changed |= (uint64_t)(saved[j] != override->neutral[j]) << i;
    }
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if (overrides->changed >> i & 1)
            table[i].apply(table[i].name, table[i].neutral);
    }
}

void overrides_undo(const struct overrides *overrides)
{
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if (overrides->changed >> i & 1)
            table[i].apply(table[i].name, overrides->saved[i]);
    }
}
