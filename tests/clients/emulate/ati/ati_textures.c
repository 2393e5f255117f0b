/* Which texture a shader samples. */
#include "define.h"

static void check_priority_on_unit(unsigned unit)
{
    const struct {
        GLenum target;
        struct color color;
    } rising[] = {
        {GL_TEXTURE_1D, RUST}, {GL_TEXTURE_2D, MOSS},        {GL_TEXTURE_RECTANGLE, PLUM},
        {GL_TEXTURE_3D, SAND}, {GL_TEXTURE_CUBE_MAP, PLAIN},
    };
    make_sampling_shader(unit);
    glActiveTexture(GL_TEXTURE0 + unit);
    for (size_t i = 0; i < COUNT_OF(rising); i++)
        make_texture(rising[i].target, rising[i].color);
    CHECK_DRAW(OPAQUE_BLACK);

    for (size_t i = 0; i < COUNT_OF(rising); i++) {
        glEnable(rising[i].target);
        CHECK(glIsEnabled(rising[i].target));
        CHECK_DRAW(rising[i].color);
    }
    glPushAttrib(GL_ENABLE_BIT);
    for (size_t i = 0; i < COUNT_OF(rising); i++) {
        CHECK_DRAW(PLAIN);
        glDisable(rising[i].target);
    }
    CHECK_DRAW(OPAQUE_BLACK);
    glPopAttrib();
    CHECK_DRAW(PLAIN);

    glPushAttrib(GL_TEXTURE_BIT);
    glBindTexture(GL_TEXTURE_CUBE_MAP, 0);
    glDisable(GL_TEXTURE_3D);
    CHECK_DRAW(PLUM);
    glPopAttrib();
    CHECK_DRAW(PLAIN);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(each_unit_samples_its_highest_enabled_target_at_each_draw)
{
    open_shader_window();
    for (unsigned unit = 0; unit < ATI_REGISTER_COUNT; unit++)
        check_priority_on_unit(unit);
}

static void fill_level(GLenum target, GLint level, GLsizei size, struct color color)
{
    const struct color texels[] = {color, color, color, color};
    glTexImage2D(target, level, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
}

static void fill_faces(GLenum count, GLint level, GLsizei size)
{
    for (GLenum face = 0; face < count; face++)
        fill_level(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, size, MOSS);
}

CASE(a_unit_with_nothing_usable_samples_opaque_black)
{
    open_shader_window();
    make_sampling_shader(1);
    glActiveTexture(GL_TEXTURE1);
    CHECK_DRAW(OPAQUE_BLACK);
    glEnable(GL_TEXTURE_2D);
    CHECK_DRAW(OPAQUE_BLACK);

    const GLuint texture = 7;
    glBindTexture(GL_TEXTURE_2D, texture);
    CHECK_DRAW(OPAQUE_BLACK);
    fill_level(GL_TEXTURE_2D, 0, 2, RUST);
    CHECK_DRAW(OPAQUE_BLACK);
    fill_level(GL_TEXTURE_2D, 1, 1, RUST);
    CHECK_DRAW(RUST);
    glDeleteTextures(1, &texture);
    CHECK_DRAW(OPAQUE_BLACK);

    fill_texture(GL_TEXTURE_2D, PLUM);
    CHECK_DRAW(PLUM);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(an_incomplete_cube_map_gives_way_to_the_next_target)
{
    const GLenum cube = GL_TEXTURE_CUBE_MAP;
    open_shader_window();
    make_sampling_shader(0);
    make_texture(GL_TEXTURE_2D, RUST);
    glEnable(GL_TEXTURE_2D);
    glEnable(cube);
    glBindTexture(cube, 9);
    CHECK_DRAW(RUST);

    glTexParameteri(cube, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    fill_faces(5, 0, 2);
    CHECK_DRAW(RUST);
    fill_level(GL_TEXTURE_CUBE_MAP_NEGATIVE_Z, 0, 1, MOSS);
    CHECK_DRAW(RUST);
    fill_faces(6, 0, 2);
    CHECK_DRAW(MOSS);

    glTexParameterf(cube, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    CHECK_DRAW(RUST);
    glTexParameteri(cube, GL_TEXTURE_MAX_LEVEL, 0);
    CHECK_DRAW(MOSS);
    glTexParameteri(cube, GL_TEXTURE_MAX_LEVEL, 5);
    fill_faces(5, 1, 1);
    CHECK_DRAW(RUST);
    glGenerateMipmap(cube);
    CHECK_DRAW(MOSS);
    glTexParameteri(cube, GL_TEXTURE_BASE_LEVEL, 2);
    CHECK_DRAW(RUST);

    glBindTexture(cube, 10);
    glTexParameteri(cube, GL_GENERATE_MIPMAP, GL_TRUE);
    fill_faces(6, 0, 2);
    CHECK_DRAW(MOSS);
    CHECK_ERROR(GL_NO_ERROR);
}

/* KOTOR's shiny armour. The game also asks for a limit of an extension that is not there. */
CASE(a_reflection_blends_by_the_alpha_of_the_texture)
{
    open_shader_window();
    get_integer(GL_MAX_GENERAL_COMBINERS_NV);
    CHECK_ERROR(GL_INVALID_ENUM);

    make_texture(GL_TEXTURE_2D, (struct color){200, 100, 50, 51});
    glEnable(GL_TEXTURE_2D);
    glActiveTexture(GL_TEXTURE1);
    make_texture(GL_TEXTURE_CUBE_MAP, (struct color){50, 150, 250, 101});
    glEnable(GL_TEXTURE_CUBE_MAP);
    glMultiTexCoord3f(GL_TEXTURE1, 1, 0, 0);
    make_shader(SCRIPT({SAMPLE(0, SET(0), STR)}, {SAMPLE(1, SET(1), STR)},
                       BOTH(LERP, 0, CHANNEL(REG(0), ALPHA), ARG(REG(0)), ARG(REG(1)))));
    CHECK_DRAW(((struct color){80, 140, 210, 91}));
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(depth_comparison_is_off_under_a_shader)
{
    open_shader_window();
    make_texture(GL_TEXTURE_2D, RUST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, 1, 1, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
                 &(GLfloat){0.4f});
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    glEnable(GL_TEXTURE_2D);
    make_sampling_shader(0);

    const struct color depth = {102, 102, 102, 255};
    CHECK_DRAW(depth);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_R_TO_TEXTURE);
    CHECK_DRAW(depth);

    GLint mode = 0;
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, &mode);
    CHECK_EQUAL(mode, GL_COMPARE_R_TO_TEXTURE);
    glDisable(GL_FRAGMENT_SHADER_ATI);
    CHECK_DRAW(((struct color){255, 255, 255, PLAIN.alpha}));
    CHECK_ERROR(GL_NO_ERROR);
}

/* tests/wine/emulate/ati/ati_text.c looks at what the driver is given for this. */
MANUAL_CASE(draw_one_sampling_shader)
{
    open_shader_window();
    make_texture(GL_TEXTURE_2D, RUST);
    glEnable(GL_TEXTURE_2D);
    make_sampling_shader(0);
    CHECK_DRAW(RUST);
}
