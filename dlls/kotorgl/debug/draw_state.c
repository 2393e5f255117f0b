#include "debug/draw_state.h"

#include <stdio.h>

#include "debug/asking.h"
#include "debug/call.h"
#include "debug/program_dump.h"
#include "debug/shading.h"
#include "debug/texture_dump.h"
#include "emulate/ati/shaders.h"

/* The least that any driver has, and so all that a portable program uses. */
enum { VERTEX_PARAMETER_COUNT = 96, LIGHT_COUNT = 8 };

/* A member's shape is one of these, or how many numbers it has. */
enum { SWITCH = -3, CONSTANT = -2, INTEGER = -1 };

static const struct group {
    const char *key;
    struct member {
        const char *key;
        GLenum name;
        int shape;
    } members[9];
} groups[] = {
    {"blend",
     {{"enabled", GL_BLEND, SWITCH},
      {"source", GL_BLEND_SRC, CONSTANT},
      {"destination", GL_BLEND_DST, CONSTANT},
      {"equation", GL_BLEND_EQUATION, CONSTANT},
      {"color_mask", GL_COLOR_WRITEMASK, 4}}},
    {"fog",
     {{"enabled", GL_FOG, SWITCH},
      {"mode", GL_FOG_MODE, CONSTANT},
      {"color", GL_FOG_COLOR, 4},
      {"start", GL_FOG_START, 1},
      {"end", GL_FOG_END, 1},
      {"density", GL_FOG_DENSITY, 1}}},
    {"alpha",
     {{"enabled", GL_ALPHA_TEST, SWITCH},
      {"function", GL_ALPHA_TEST_FUNC, CONSTANT},
      {"reference", GL_ALPHA_TEST_REF, 1}}},
    {"depth",
     {{"enabled", GL_DEPTH_TEST, SWITCH},
      {"function", GL_DEPTH_FUNC, CONSTANT},
      {"write", GL_DEPTH_WRITEMASK, SWITCH}}},
    {"stencil",
     {{"enabled", GL_STENCIL_TEST, SWITCH},
      {"function", GL_STENCIL_FUNC, CONSTANT},
      {"reference", GL_STENCIL_REF, INTEGER},
      {"mask", GL_STENCIL_VALUE_MASK, INTEGER},
      {"write_mask", GL_STENCIL_WRITEMASK, INTEGER},
      {"fail", GL_STENCIL_FAIL, CONSTANT},
      {"depth_fail", GL_STENCIL_PASS_DEPTH_FAIL, CONSTANT},
      {"pass", GL_STENCIL_PASS_DEPTH_PASS, CONSTANT}}},
    {"cull",
     {{"enabled", GL_CULL_FACE, SWITCH},
      {"face", GL_CULL_FACE_MODE, CONSTANT},
      {"front", GL_FRONT_FACE, CONSTANT}}},
    {"scissor", {{"enabled", GL_SCISSOR_TEST, SWITCH}, {"box", GL_SCISSOR_BOX, 4}}},
    {NULL,
     {{"viewport", GL_VIEWPORT, 4},
      {"draw_buffer", GL_DRAW_BUFFER, CONSTANT},
      {"modelview", GL_MODELVIEW_MATRIX, 16},
      {"projection", GL_PROJECTION_MATRIX, 16}}},
};

static void describe_member(struct text *text, const struct member *member)
{
    GLfloat values[16] = {0};

    if (member->shape > 0)
        AS_PROGRAM(glGetFloatv)(member->name, values);
    if (member->shape == SWITCH)
        json_boolean(text, member->key, ask_integer(member->name));
    else if (member->shape == CONSTANT) /* with the names that blending has for 0 and 1 */
        json_string(text, member->key,
                    constant_text_as(ask_integer(member->name), HOST_INDEX(glBlendFunc), 0).text);
    else if (member->shape == INTEGER)
        json_integer(text, member->key, (GLuint)ask_integer(member->name));
    else if (member->shape == 1)
        json_float(text, member->key, values[0]);
    else
        json_floats(text, member->key, values, member->shape);
}

static void describe_group(struct text *text, const struct group *group)
{
    if (group->key)
        json_open(text, group->key, '{');
    for (const struct member *member = group->members; member->key; member++)
        describe_member(text, member);
    if (group->key)
        json_close(text, '}');
}

static void describe_numbered(struct text *text, unsigned number, const GLfloat value[4])
{
    char key[12];

    snprintf(key, sizeof key, "%u", number);
    json_floats(text, key, value, 4);
}

/* Those that the shader reads, with the values that it gets. */
static void describe_constants(struct text *text, const struct ati_state *ati, bool applies)
{
    const struct ati_shader *shader = &ati->bound->definition.shader;

    json_open(text, "constants", '{');
    for (unsigned i = 0; applies && i < ATI_CONSTANT_COUNT; i++) {
        if (shader->global_constants >> i & 1)
            describe_numbered(text, i, ati->constants[i]);
        else if (shader->local_constants >> i & 1)
            describe_numbered(text, i, shader->constants[i]);
    }
    json_close(text, '}');
}

static void describe_parameter(struct text *text, const char *key, GLenum target, GLenum name)
{
    GLint value = 0;

    AS_PROGRAM(glGetTexParameteriv)(target, name, &value);
    json_string(text, key, constant_text(value).text);
}

static void describe_texture(struct text *text, const struct unit_use *use,
                             struct texture_origin origin)
{
    const GLenum target = use->target;
    const GLenum image = target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X : target;
    int levels = 0;

    while (driver.texture_size >> levels && ask_about_image(image, levels, GL_TEXTURE_WIDTH))
        levels++;
    json_string(text, "target", constant_text(target).text);
    json_integer(text, "texture", use->texture);
    json_integer(text, "width", ask_about_image(image, 0, GL_TEXTURE_WIDTH));
    json_integer(text, "height", ask_about_image(image, 0, GL_TEXTURE_HEIGHT));
    json_integer(text, "levels", levels);
    json_string(text, "format",
                constant_text(ask_about_image(image, 0, GL_TEXTURE_INTERNAL_FORMAT)).text);
    json_boolean(text, "complete", use->is_complete);
    describe_parameter(text, "min_filter", target, GL_TEXTURE_MIN_FILTER);
    describe_parameter(text, "mag_filter", target, GL_TEXTURE_MAG_FILTER);
    describe_parameter(text, "wrap_s", target, GL_TEXTURE_WRAP_S);
    describe_parameter(text, "wrap_t", target, GL_TEXTURE_WRAP_T);
    if (origin.pbuffer)
        json_integer(text, "pbuffer", origin.pbuffer);
    else if (origin.is_screen_copy)
        json_boolean(text, "screen_copy", true);
    else
        texture_dump_describe(text, origin, image);
}

/* What happens to the unit's coordinates on their way from the vertices. */
static void describe_coordinates(struct text *text)
{
    GLfloat values[16] = {0};
    bool is_identity = true;

    if (AS_PROGRAM(glIsEnabled)(GL_TEXTURE_GEN_S)) {
        GLint mode = 0;
        AS_PROGRAM(glGetTexGeniv)(GL_S, GL_TEXTURE_GEN_MODE, &mode);
        json_string(text, "generated", constant_text(mode).text);
    }
    AS_PROGRAM(glGetFloatv)(GL_CURRENT_TEXTURE_COORDS, values);
    json_floats(text, "current_coordinate", values, 4);
    AS_PROGRAM(glGetFloatv)(GL_TEXTURE_MATRIX, values);
    for (int i = 0; i < 16; i++)
        is_identity &= values[i] == (i % 5 ? 0.0f : 1.0f);
    if (!is_identity)
        json_floats(text, "matrix", values, 16);
}

static void describe_units(struct text *text, struct context *context,
                           const struct shading *shading, bool has_vertices)
{
    const GLenum active = ask_integer(GL_ACTIVE_TEXTURE);

    json_open(text, "units", '[');
    for (int unit = 0; unit < MAX_REPORTED_UNITS; unit++) {
        const struct unit_use *use = &shading->units[unit];
        if (!use->target && !use->is_sampled)
            continue;

        AS_PROGRAM(glActiveTexture)(GL_TEXTURE0 + unit);
        json_open(text, NULL, '{');
        json_integer(text, "unit", unit);
        if (shading->kind == SHADING_FIXED || shading->kind == SHADING_ATI)
            json_boolean(text, "sampled", use->is_sampled);
        json_string(text, "problem", use->problem);
        if (use->target)
            describe_texture(text, use, bound_texture_origin(context, unit, use->target));
        else
            json_string(text, "target", NULL);
        if (shading->kind == SHADING_FIXED) {
            GLint mode = 0;
            AS_PROGRAM(glGetTexEnviv)(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, &mode);
            json_string(text, "environment", constant_text(mode).text);
        }
        if (has_vertices && unit < driver.coordinate_sets)
            describe_coordinates(text);
        json_close(text, '}');
    }
    json_close(text, ']');
    AS_PROGRAM(glActiveTexture)(active);
}

static void describe_vertex_program(struct text *text, const struct context *context)
{
    if (!AS_PROGRAM(glIsEnabled)(GL_VERTEX_PROGRAM_ARB)) {
        json_string(text, "vertex_program", NULL);
        return;
    }
    json_open(text, "vertex_program", '{');
    json_integer(text, "name", ask_bound_program(GL_VERTEX_PROGRAM_ARB));
    program_dump_describe(text, context);
    json_open(text, "env", '{');
    for (unsigned i = 0; i < VERTEX_PARAMETER_COUNT && HOST_HAS(glGetProgramEnvParameterfvARB);
         i++) {
        GLfloat value[4] = {0};
        AS_PROGRAM(glGetProgramEnvParameterfvARB)(GL_VERTEX_PROGRAM_ARB, i, value);
        if (value[0] != 0 || value[1] != 0 || value[2] != 0 || value[3] != 0)
            describe_numbered(text, i, value);
    }
    text_add(text, "}}");
}

static void describe_lighting(struct text *text)
{
    json_open(text, "lighting", '{');
    describe_member(text, &(struct member){"enabled", GL_LIGHTING, SWITCH});
    describe_member(text, &(struct member){"ambient", GL_LIGHT_MODEL_AMBIENT, 4});
    json_open(text, "lights", '[');
    for (int light = 0; light < LIGHT_COUNT; light++) {
        if (AS_PROGRAM(glIsEnabled)(GL_LIGHT0 + light))
            json_integer(text, NULL, light);
    }
    text_add(text, "]}");
}

void describe_draw_state(struct text *text, struct context *context, bool has_vertices)
{
    const struct shading shading = shading_of(context);

    json_string(text, "shader", shading.name);
    json_string(text, "variant", *shading.variant ? shading.variant : NULL);
    describe_constants(text, ati_state(context), shading.kind == SHADING_ATI);
    describe_units(text, context, &shading, has_vertices);
    describe_vertex_program(text, context);
    describe_lighting(text);
    if (has_vertices)
        describe_member(text, &(struct member){"current_color", GL_CURRENT_COLOR, 4});
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        describe_group(text, &groups[i]);
}
