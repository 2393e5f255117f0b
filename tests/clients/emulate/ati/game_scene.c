#include "game_scene.h"

#include <stdio.h>
#include <string.h>

#include "tests/common/ati_stand_in.h"

enum { TEXTURE_WIDTH = 7, TEXTURE_HEIGHT = 5, CONSTANTS_USED = 6 };

static float constants[CONSTANTS_USED][4];

void make_game_shader(const char *name)
{
    struct call calls[MAX_CALLS];
    stand_in_script(name, calls);
    make_shader(calls);
}

static void give_unit_a_texture(struct random *random, char letter)
{
    GLenum target = letter == '1'   ? GL_TEXTURE_1D
                    : letter == '2' ? GL_TEXTURE_2D
                                    : GL_TEXTURE_CUBE_MAP;
    /* Three curves are added up, so each stays low. */
    float texels[6 * TEXTURE_WIDTH * TEXTURE_WIDTH * 4];
    for (size_t i = 0; i < COUNT_OF(texels); i++)
        texels[i] = random_between(random, 0, target == GL_TEXTURE_1D ? 0.33f : 1);

    upload_texels(target, GL_RGBA8, (const int[]){TEXTURE_WIDTH, TEXTURE_HEIGHT, 1}, texels);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glEnable(target);
}

void set_scene(const struct formula *formula)
{
    struct random random = {formula - formulas};
    for (size_t unit = 0; unit < ATI_REGISTER_COUNT; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glDisable(GL_TEXTURE_1D);
        glDisable(GL_TEXTURE_2D);
        glDisable(GL_TEXTURE_CUBE_MAP);
        if (unit < strlen(formula->targets))
            give_unit_a_texture(&random, formula->targets[unit]);
    }
    for (int number = 0; number < CONSTANTS_USED; number++) {
        for (int i = 0; i < 4; i++)
            constants[number][i] = random_between(&random, 0.1f, 0.7f);
        glSetFragmentShaderConstantATI(CON(number), constants[number]);
    }
    scatter_points(&random, 1);
    make_game_shader(formula->shader);
}

void set_fog(enum ati_fog fog)
{
    static const GLenum modes[FOG_COUNT] = {GL_LINEAR, GL_LINEAR, GL_EXP, GL_EXP2};
    (fog == ATI_FOG_OFF ? glDisable : glEnable)(GL_FOG);
    glFogi(GL_FOG_MODE, modes[fog]);
    glFogfv(GL_FOG_COLOR, (const GLfloat[]){0.7f, 0.2f, 0.45f, 0.9f});
    glFogf(GL_FOG_START, 0.1f * CANVAS_DEPTH);
    glFogf(GL_FOG_END, 0.9f * CANVAS_DEPTH);
    glFogf(GL_FOG_DENSITY, 1.3f / CANVAS_DEPTH);
}

static void draw_under_each_fog(GLuint glsl, struct color pictures[FOG_COUNT][CANVAS_PIXELS])
{
    for (int fog = 0; fog < FOG_COUNT; fog++) {
        set_fog(fog);
        if (glsl)
            glUniform1i(glGetUniformLocation(glsl, "fog"), fog);
        draw_points(GL_UNSIGNED_BYTE, pictures[fog]);
    }
}

static GLuint use_formula(const struct formula *formula)
{
    char text[MAX_GLSL_TEXT];
    write_glsl(formula, text);
    GLuint program = use_glsl(text);
    glUniform4fv(glGetUniformLocation(program, "C"), CONSTANTS_USED, constants[0]);
    for (int unit = 0; unit < ATI_REGISTER_COUNT; unit++) {
        snprintf(text, sizeof text, "unit%d", unit);
        glUniform1i(glGetUniformLocation(program, text), unit);
    }
    return program;
}

void draw_with_shader(struct color pictures[FOG_COUNT][CANVAS_PIXELS])
{
    draw_under_each_fog(0, pictures);
}

void draw_with_formula(const struct formula *formula,
                       struct color pictures[FOG_COUNT][CANVAS_PIXELS])
{
    glDisable(GL_FRAGMENT_SHADER_ATI);
    draw_under_each_fog(use_formula(formula), pictures);
    glUseProgram(0);
    glEnable(GL_FRAGMENT_SHADER_ATI);
}

int count_differences(const struct color *a, const struct color *b, int tolerance)
{
    int count = 0;
    for (int pixel = 0; pixel < CANVAS_PIXELS; pixel++)
        count += color_distance(a[pixel], b[pixel]) > tolerance;
    return count;
}
