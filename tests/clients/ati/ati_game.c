/* KOTOR's 18 shaders, on random textures, colours, constants and distances. */
#include <stdio.h>
#include <string.h>

#include "canvas.h"
#include "programs/demo/shaders.h"
#include "tests/common/ati_formulas.h"

enum { TEXTURE_WIDTH = 7, TEXTURE_HEIGHT = 5, CONSTANTS_USED = 6 };

static float constants[CONSTANTS_USED][4];

static struct call call_of_step(const struct demo_step *step)
{
    static const enum call_kind kinds[] = {[STEP_SAMPLE] = CALL_SAMPLE,
                                           [STEP_PASS] = CALL_PASS,
                                           [STEP_COLOR] = CALL_COLOR,
                                           [STEP_ALPHA] = CALL_ALPHA};
    struct call call = {
        .kind = kinds[step->kind],
        .dst = step->destination,
        .source = step->coordinate,
        .swizzle = GL_SWIZZLE_STR_ATI,
        .op = step->operation,
        .mask = step->mask,
        .modifiers = step->modifier,
        .argument_count = step->argument_count,
    };
    for (int i = 0; i < step->argument_count; i++) {
        const struct demo_argument *from = &step->arguments[i];
        call.arguments[i] = (struct ati_argument){from->source, from->replicate, from->modifier};
    }
    return call;
}

static void make_game_shader(const char *name)
{
    const struct demo_shader *shader = demo_shaders;
    while (strcmp(shader->name, name) != 0)
        REQUIRE(++shader < demo_shaders + DEMO_SHADER_COUNT);

    struct call calls[MAX_CALLS] = {0};
    for (size_t i = 0; i < shader->step_count; i++)
        calls[i] = call_of_step(&shader->steps[i]);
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

static void set_scene(const struct formula *formula)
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

static void set_fog(enum ati_fog fog)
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

static int count_differences(const struct color *a, const struct color *b, int tolerance)
{
    int count = 0;
    for (int pixel = 0; pixel < CANVAS_PIXELS; pixel++)
        count += color_distance(a[pixel], b[pixel]) > tolerance;
    return count;
}

static int count_unsaturated(const struct color *picture)
{
    int count = 0;
    for (int pixel = 0; pixel < CANVAS_PIXELS; pixel++)
        count += picture[pixel].green > 0 && picture[pixel].green < 255;
    return count;
}

CASE(the_games_shaders_match_their_formulas_under_each_fog)
{
    static struct color actual[FOG_COUNT][CANVAS_PIXELS], expected[FOG_COUNT][CANVAS_PIXELS];
    int inexact = 0;

    open_shader_window();
    for (const struct formula *formula = formulas; formula < formulas + FORMULA_COUNT; formula++) {
        set_scene(formula);
        glUseProgram(0);
        glEnable(GL_FRAGMENT_SHADER_ATI);
        draw_under_each_fog(0, actual);
        glDisable(GL_FRAGMENT_SHADER_ATI);
        draw_under_each_fog(use_formula(formula), expected);

        CHECK_THAT(count_unsaturated(actual[ATI_FOG_OFF]) > CANVAS_PIXELS / 3, "%s saturates",
                   formula->shader);
        for (int fog = 0; fog < FOG_COUNT; fog++) {
            int wrong = count_differences(actual[fog], expected[fog], 1);
            CHECK_THAT(!wrong, "%s on %s, fog %d: %d pixels are off by more than one step",
                       formula->shader, formula->targets, fog, wrong);
            CHECK(!fog || count_differences(actual[fog], actual[fog - 1], 2) > CANVAS_PIXELS / 2);
            inexact += count_differences(actual[fog], expected[fog], 0);
        }
    }
    printf("%d of %d pixels differ\n", inexact, FORMULA_COUNT * FOG_COUNT * CANVAS_PIXELS);
}

MANUAL_CASE(save_the_games_shaders)
{
    static struct color pictures[FOG_COUNT][CANVAS_PIXELS];

    open_shader_window();
    for (const struct formula *formula = formulas; formula < formulas + FORMULA_COUNT; formula++) {
        set_scene(formula);
        draw_under_each_fog(0, pictures);
        save_picture(pictures, sizeof pictures);
    }
}
