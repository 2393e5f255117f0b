/* What the kotor profile forgives, and the generic one does not. */
#include <string.h>

#include "tests/clients/emulate/ati/define.h"

static void check_anisotropy(bool forgiven)
{
    const GLenum name = GL_TEXTURE_MAX_ANISOTROPY_EXT;
    GLfloat value = 0;

    glTexParameteri(GL_TEXTURE_2D, name, 2);
    glGetTexParameterfv(GL_TEXTURE_2D, name, &value);
    CHECK(value == 2);
    CHECK_ERROR(GL_NO_ERROR);

    glTexParameteri(GL_TEXTURE_2D, name, 0);
    CHECK_ERROR(forgiven ? GL_NO_ERROR : GL_INVALID_VALUE);
    glGetTexParameterfv(GL_TEXTURE_2D, name, &value);
    CHECK(value == (forgiven ? 1 : 2));
}

static void check_unit_inside_begin(bool forgiven)
{
    glBegin(GL_QUADS);
    glActiveTextureARB(GL_TEXTURE2);
    glEnd();
    CHECK_ERROR(forgiven ? GL_NO_ERROR : GL_INVALID_OPERATION);
    CHECK_EQUAL(get_integer(GL_ACTIVE_TEXTURE), GL_TEXTURE0);
}

static void check_cube_map_on(GLuint unit, bool reaches_fixed_function)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    make_texture(GL_TEXTURE_CUBE_MAP, MOSS);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    glMultiTexCoord3f(GL_TEXTURE0 + unit, 1, 0, 0);
    glEnable(GL_TEXTURE_CUBE_MAP);

    make_sampling_shader(unit);
    glEnable(GL_FRAGMENT_SHADER_ATI);
    CHECK_DRAW(MOSS);
    glDisable(GL_FRAGMENT_SHADER_ATI);
    CHECK_DRAW(reaches_fixed_function ? MOSS : PLAIN);

    glPushAttrib(GL_ENABLE_BIT | GL_TEXTURE_BIT);
    glDisable(GL_TEXTURE_CUBE_MAP);
    CHECK_DRAW(PLAIN);
    glPopAttrib();
    CHECK(glIsEnabled(GL_TEXTURE_CUBE_MAP));
    CHECK_DRAW(reaches_fixed_function ? MOSS : PLAIN);

    glDisable(GL_TEXTURE_CUBE_MAP);
    glActiveTexture(GL_TEXTURE0);
}

/* Reads the very end of a white texture, as the glow's curves do for a white pixel. */
static void check_clamp(GLenum target, GLenum wrap, bool to_edge)
{
    const GLubyte level = to_edge ? 255 : 128;

    make_texture(target, (struct color){255, 255, 255, 255});
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(target, wrap, GL_CLAMP);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    glEnable(target);
    glTexCoord2f(1, 1);
    glRectf(-1, -1, 1, 1);
    CHECK_PIXEL(70, 20, level, level, level, level);
    glDisable(target);
}

static void check_habits(bool forgiven, bool clamps_to_edge)
{
    open_shader_window();
    check_anisotropy(forgiven);
    check_unit_inside_begin(forgiven);
    check_cube_map_on(3, true);
    check_cube_map_on(4, !forgiven);
    check_cube_map_on(5, !forgiven);
    check_clamp(GL_TEXTURE_1D, GL_TEXTURE_WRAP_S, clamps_to_edge);
    check_clamp(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, clamps_to_edge);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE_WITH(geforce_forgives_the_habits_and_clamps_to_the_edge, "KOTORGL_PROFILE=kotor")
{
    check_habits(true, true);
}

CASE_WITH(radeon_forgives_the_habits_and_clamps_to_the_border,
          "KOTORGL_PROFILE=kotor KOTORGL_LOOK=radeon")
{
    check_habits(true, false);
}

CASE(generic_forgives_no_habit)
{
    check_habits(false, false);
}

MANUAL_CASE(finish_before_each_of_three_uploads)
{
    open_window();
    for (int i = 0; i < 3; i++) {
        glFinish();
        make_texture(GL_TEXTURE_2D, RUST);
    }
    glEnable(GL_TEXTURE_2D);
    CHECK_DRAW(RUST);
}

/* A mod's code lies outside the executable. */
MANUAL_CASE(finish_from_a_mod)
{
    static const unsigned char call_argument[] = {0xff, 0x54, 0x24, 0x04, 0xc3};
    void *mod = VirtualAlloc(NULL, sizeof call_argument, MEM_COMMIT, PAGE_EXECUTE_READWRITE);

    open_window();
    REQUIRE(mod != NULL);
    memcpy(mod, call_argument, sizeof call_argument);
    ((void (*)(void(WINAPI *)(void)))mod)(glFinish);
}
