/* The texture units of a draw. */
#include "debug/asking.h"
#include "debug/call.h"
#include "debug/draw_state.h"
#include "debug/texture_dump.h"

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

void describe_units(struct text *text, struct context *context, const struct shading *shading,
                    bool has_vertices)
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
