/* ATI shaders beside GLSL, the program's own ARB fragment programs, and fixed function. */
#include <string.h>

#include "define.h"

#define FRAGMENT GL_FRAGMENT_PROGRAM_ARB

static const char shows_parameter[] = "!!ARBfp1.0\nMOV result.color, program.env[1];\nEND\n";

static void set_parameter(GLuint index, struct color color)
{
    GLfloat value[4];
    color_to_floats(color, value);
    glProgramEnvParameter4fvARB(FRAGMENT, index, value);
}

static bool parameter_is(GLuint index, struct color color)
{
    GLfloat expected[4], single[4] = {-1};
    GLdouble wide[4] = {-1};
    color_to_floats(color, expected);
    glGetProgramEnvParameterfvARB(FRAGMENT, index, single);
    glGetProgramEnvParameterdvARB(FRAGMENT, index, wide);

    bool same = true;
    for (int i = 0; i < 4; i++)
        same = same && single[i] == expected[i] && wide[i] == expected[i];
    return same;
}

static GLint program_property(GLenum name)
{
    GLint value = -1;
    glGetProgramivARB(FRAGMENT, name, &value);
    return value;
}

CASE(glsl_and_arb_programs_come_before_a_shader)
{
    open_shader_window();
    make_shader_of(CON(1));
    set_constant(1, RUST);
    set_parameter(1, MOSS);
    CHECK_DRAW(RUST);

    make_arb_program(FRAGMENT, shows_parameter);
    CHECK_DRAW(RUST);
    glEnable(FRAGMENT);
    CHECK_DRAW(MOSS);
    set_constant(1, PLUM);
    CHECK_DRAW(MOSS);

    use_glsl("void main() { gl_FragColor = vec4(220, 190, 110, 160) / 255.0; }");
    CHECK_DRAW(SAND);
    glDisable(FRAGMENT);
    CHECK_DRAW(SAND);
    glUseProgram(0);
    CHECK_DRAW(PLUM);

    glPushAttrib(GL_ENABLE_BIT);
    glEnable(FRAGMENT);
    CHECK_DRAW(MOSS);
    glPopAttrib();
    CHECK_DRAW(PLUM);

    /* The other ways to set a parameter must not reach the constant either. */
    glProgramEnvParameter4dARB(FRAGMENT, 1, 0.2, 0.4, 0.6, 0.8);
    CHECK_DRAW(PLUM);
    glProgramEnvParameters4fvEXT(FRAGMENT, 0, 2, (const GLfloat[]){0, 0, 0, 0, 0.8f, 0.6f, 0, 1});
    CHECK_DRAW(PLUM);
    glEnable(FRAGMENT);
    CHECK_DRAW(((struct color){204, 153, 0, 255}));
    glDisable(FRAGMENT);
    glDisable(GL_FRAGMENT_SHADER_ATI);
    CHECK_DRAW(PLAIN);
    CHECK_ERROR(GL_NO_ERROR);
}

/* Each check follows a shaded draw, which leaves the layer's program bound in the driver. */
CASE(the_program_never_sees_the_translation)
{
    open_shader_window();
    make_shader_of(CON(1));
    set_constant(1, RUST);

    CHECK_DRAW(RUST);
    CHECK(!glIsEnabled(FRAGMENT));
    CHECK_DRAW(RUST);
    CHECK_EQUAL(get_integer(FRAGMENT), GL_FALSE);
    CHECK_DRAW(RUST);
    CHECK_EQUAL(program_property(GL_PROGRAM_BINDING_ARB), 0);
    CHECK_DRAW(RUST);
    CHECK_EQUAL(program_property(GL_PROGRAM_LENGTH_ARB), 0);
    CHECK_DRAW(RUST);
    CHECK(parameter_is(1, (struct color){0}));
    set_parameter(1, MOSS);
    CHECK_DRAW(RUST);
    CHECK(parameter_is(1, MOSS));

    for (GLuint name = 1; name < 20; name++) {
        CHECK(!glIsProgramARB(name));
        glDeleteProgramsARB(1, &name);
    }
    CHECK_DRAW(RUST);

    glBindProgramARB(FRAGMENT, 1);
    CHECK_DRAW(RUST);
    glProgramStringARB(FRAGMENT, GL_PROGRAM_FORMAT_ASCII_ARB, strlen(shows_parameter),
                       shows_parameter);
    CHECK_DRAW(RUST);
    CHECK_EQUAL(program_property(GL_PROGRAM_BINDING_ARB), 1);
    char text[4096] = "";
    glGetProgramStringARB(FRAGMENT, GL_PROGRAM_STRING_ARB, text);
    CHECK(!strcmp(text, shows_parameter));
    glEnable(FRAGMENT);
    CHECK_DRAW(MOSS);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(translating_keeps_the_programs_pending_errors)
{
    open_shader_window();
    make_color_shader(RUST);
    glProgramStringARB(FRAGMENT, GL_PROGRAM_FORMAT_ASCII_ARB, 16, "!!ARBfp1.0\nOOPS;");
    GLint position = get_integer(GL_PROGRAM_ERROR_POSITION_ARB);
    CHECK(position > 0);

    CHECK_DRAW(RUST);
    CHECK_ERROR(GL_INVALID_OPERATION);
    CHECK_EQUAL(get_integer(GL_PROGRAM_ERROR_POSITION_ARB), position);
}

CASE(a_shader_replaces_the_texture_environment_and_colour_sum)
{
    open_shader_window();
    make_texture(GL_TEXTURE_2D, MOSS);
    glEnable(GL_TEXTURE_2D);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    CHECK_DRAW(MOSS);

    make_shader_of(GL_PRIMARY_COLOR);
    glSecondaryColor3f(0.2f, 0.1f, 0.1f);
    glEnable(GL_COLOR_SUM);
    CHECK_DRAW(PLAIN);

    /* The alpha test comes later, and sees the shader's alpha. */
    make_color_shader(PLUM);
    glEnable(GL_ALPHA_TEST);
    glAlphaFunc(GL_LESS, 0.5f);
    CHECK_DRAW(PLUM);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(an_attenuated_light_reaches_the_shader)
{
    open_shader_window();
    make_shader_of(GL_PRIMARY_COLOR);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, (const GLfloat[]){0, 0, 0, 1});
    glMaterialfv(GL_FRONT, GL_DIFFUSE, (const GLfloat[]){1, 0.6f, 0.3f, 0.8f});
    glLightfv(GL_LIGHT0, GL_POSITION, (const GLfloat[]){0, 3, 4, 1});
    glLightf(GL_LIGHT0, GL_LINEAR_ATTENUATION, 0.1f);
    glLightf(GL_LIGHT0, GL_QUADRATIC_ATTENUATION, 0.02f);

    /* At distance 5 the light is 1 / (1 + 0.5 + 0.5), and the cosine is 0.8. */
    glPointSize(8);
    glBegin(GL_POINTS);
    glVertex2f(0, 0);
    glEnd();
    CHECK_PIXEL(WINDOW_WIDTH / 2, WINDOW_HEIGHT / 2, 102, 61, 31, 204);
    CHECK_ERROR(GL_NO_ERROR);
}
