/* Random shaders, on random targets and inputs, drawn to floats. */
#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "canvas.h"
#include "tests/common/ati_generator.h"

enum { TEXEL_COUNT = 5 * 3 * 7, CUBE_SIZE = 3 };

static const int sizes[3] = {5, 3, 7}, cube_sizes[3] = {CUBE_SIZE, CUBE_SIZE, 6};
static const GLenum gl_targets[] = {
    [ATI_TARGET_1D] = GL_TEXTURE_1D,
    [ATI_TARGET_2D] = GL_TEXTURE_2D,
    [ATI_TARGET_RECTANGLE] = GL_TEXTURE_RECTANGLE,
    [ATI_TARGET_3D] = GL_TEXTURE_3D,
    [ATI_TARGET_CUBE] = GL_TEXTURE_CUBE_MAP,
};

struct scene {
    struct random random;
    float texels[ATI_REGISTER_COUNT][TEXEL_COUNT][4];
    enum ati_target targets[ATI_REGISTER_COUNT];
    struct ati_shader shader;
    struct ati_inputs inputs;
    bool uncertain; /* a sample fell where the driver may take either of two texels */
};

/* Nearest filtering, clamped to the edge. */
static int texel_index(struct scene *scene, float place, int size)
{
    /* llvmpipe's conversion to an integer overflows far outside the texture. */
    scene->uncertain |= fabsf(place) > 1e6f;
    if (!(place > 0.5f))
        return 0;
    if (place > size - 0.5f)
        return size - 1;
    scene->uncertain |= fabsf(place - roundf(place)) < 1e-3f;
    return (int)place;
}

/* Table 3.19 of OpenGL 2.1. */
static int cube_index(struct scene *scene, const float direction[3])
{
    float x = direction[0], y = direction[1], z = direction[2];
    const float places[6][2] = {{-z, -y}, {z, -y}, {x, z}, {x, -z}, {x, -y}, {-x, -y}};
    int axis = fabsf(x) > fabsf(y) ? 0 : 1;
    axis = fabsf(direction[axis]) > fabsf(z) ? axis : 2;

    int face = 2 * axis + (direction[axis] < 0), index = face;
    float length = fabsf(direction[axis]);
    for (int i = 1; i >= 0; i--) {
        scene->uncertain |= fabsf(places[face][i]) > length * 0.999f - 1e-5f;
        float place = (places[face][i] / length + 1) / 2;
        index = index * CUBE_SIZE + texel_index(scene, place * CUBE_SIZE, CUBE_SIZE);
    }
    return index;
}

static void sample(void *context, unsigned unit, const float coordinates[3], float texel[4])
{
    struct scene *scene = context;
    enum ati_target target = scene->targets[unit];
    int index = 0;

    if (target == ATI_TARGET_NONE) {
        memcpy(texel, (const float[]){0, 0, 0, 1}, 4 * sizeof *texel);
        return;
    }
    if (target == ATI_TARGET_CUBE) {
        index = cube_index(scene, coordinates);
    } else {
        for (int i = target == ATI_TARGET_1D ? 0 : target == ATI_TARGET_3D ? 2 : 1; i >= 0; i--) {
            float scale = target == ATI_TARGET_RECTANGLE ? 1 : sizes[i];
            index = index * sizes[i] + texel_index(scene, coordinates[i] * scale, sizes[i]);
        }
    }
    memcpy(texel, scene->texels[unit][index], 4 * sizeof *texel);
}

static void fill_unit(struct scene *scene, int unit)
{
    static const GLenum wraps[] = {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R};
    for (int i = 0; i < 4 * TEXEL_COUNT; i++)
        scene->texels[unit][i / 4][i % 4] = random_between(&scene->random, 0, 1);

    glActiveTexture(GL_TEXTURE0 + unit);
    for (int kind = ATI_TARGET_1D; kind <= ATI_TARGET_CUBE; kind++) {
        GLenum target = gl_targets[kind];
        make_texture(target, SAND);
        upload_texels(target, GL_RGBA32F, kind == ATI_TARGET_CUBE ? cube_sizes : sizes,
                      scene->texels[unit][0]);
        for (size_t i = 0; i < COUNT_OF(wraps); i++)
            glTexParameteri(target, wraps[i], GL_CLAMP_TO_EDGE);
    }
}

static void open_scene(struct scene *scene)
{
    open_shader_window();
    draw_to_floats();
    scene->inputs.sample = sample;
    scene->inputs.context = scene;
    for (int unit = 0; unit < ATI_REGISTER_COUNT; unit++)
        fill_unit(scene, unit);
    scatter_points(&scene->random, 1.25f);
}

static void draw_random_shader(struct scene *scene, enum repertoire repertoire, float picture[][4])
{
    for (int unit = 0; unit < ATI_REGISTER_COUNT; unit++) {
        scene->targets[unit] = random_below(&scene->random, ATI_TARGET_CUBE + 1);
        glActiveTexture(GL_TEXTURE0 + unit);
        for (enum ati_target kind = ATI_TARGET_1D; kind <= ATI_TARGET_CUBE; kind++)
            (kind == scene->targets[unit] ? glEnable : glDisable)(gl_targets[kind]);
    }
    for (int number = 0; number < ATI_CONSTANT_COUNT; number++) {
        for (int i = 0; i < 4; i++)
            scene->inputs.constants[number][i] = random_between(&scene->random, -0.5f, 1.5f);
        glSetFragmentShaderConstantATI(CON(number), scene->inputs.constants[number]);
    }

    struct call calls[MAX_CALLS];
    generate_script(&scene->random, repertoire, calls);
    scene->shader = record_script(calls);
    GLuint name = make_shader(calls);
    draw_points(GL_FLOAT, picture);
    glDeleteFragmentShaderATI(name);
}

/* False if the result is not defined: an uncertain sample, or a division by zero. */
static bool evaluate_point(struct scene *scene, int pixel, float color[4])
{
    get_point_inputs(pixel, &scene->inputs);
    scene->uncertain = false;
    feclearexcept(FE_ALL_EXCEPT);
    ati_evaluate(&scene->shader, &scene->inputs, color);
    return !scene->uncertain && !fetestexcept(FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW);
}

static void compare_with_evaluator(GLenum shade_model, int shader_count)
{
    static struct scene scene = {.random = {1}};
    static float picture[CANVAS_PIXELS][4];
    struct agreement agreement = {0};

    open_scene(&scene);
    glShadeModel(shade_model);
    for (int number = 0; number < shader_count; number++) {
        int earlier = agreement.wrong;
        draw_random_shader(&scene, EVERYTHING, picture);
        for (int pixel = 0; pixel < CANVAS_PIXELS; pixel++) {
            float expected[4];
            if (evaluate_point(&scene, pixel, expected))
                compare_pixel(&agreement, picture[pixel], expected);
        }
        CHECK_THAT(agreement.wrong == earlier, "shader %d: %d pixels are wrong", number,
                   agreement.wrong - earlier);
    }
    printf(AGREEMENT_FORMAT "\n", AGREEMENT_VALUES(agreement));
    CHECK(compared_enough(&agreement, shader_count));
}

CASE(random_shaders_agree_with_the_evaluator)
{
    compare_with_evaluator(GL_SMOOTH, RANDOM_SHADER_COUNT);
}

/* Those that read a colour are then drawn through GLSL. */
CASE(random_shaders_agree_with_the_evaluator_under_flat_shading)
{
    compare_with_evaluator(GL_FLAT, RANDOM_SHADER_COUNT / 8);
    CHECK_EQUAL(count_log_lines("ignores GL_FLAT"), 0);
}

/* Pixels whose result is not defined are saved as NaN. */
MANUAL_CASE(save_random_shaders)
{
    static struct scene scene = {.random = {2}};
    static float picture[CANVAS_PIXELS][4];

    open_scene(&scene);
    for (int number = 0; number < RANDOM_SHADER_COUNT; number++) {
        draw_random_shader(&scene, WHAT_MESA_GETS_RIGHT, picture);
        for (int pixel = 0; pixel < CANVAS_PIXELS; pixel++) {
            float unused[4];
            if (!evaluate_point(&scene, pixel, unused))
                memcpy(picture[pixel], (const float[]){NAN, NAN, NAN, NAN}, sizeof *picture);
        }
        save_picture(picture, sizeof picture);
    }
}
