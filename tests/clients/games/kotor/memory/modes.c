/* The wrapper in the game's dispatch pointer. */
#include <string.h>

#include "engine.h"
#include "lightmapped_glsl.h"
#include "tests/clients/emulate/ati/canvas.h"

enum { UNITS = 4, TEXTURE_WIDTH = 7, TEXTURE_HEIGHT = 5, MODE_COUNT = 0x30 };

static struct texture textures[UNITS];
static const struct texture *const FOUR[] = {textures, textures + 1, textures + 2, textures + 3};

static void load_random_textures(struct random *random)
{
    for (int unit = 0; unit < UNITS; unit++) {
        GLenum target = unit == 1 ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
        float texels[6 * TEXTURE_WIDTH * TEXTURE_WIDTH * 4];
        for (size_t i = 0; i < COUNT_OF(texels); i++)
            texels[i] = random_between(random, 0, 1);
        textures[unit] = load_texture(target, RUST);
        glBindTexture(target, textures[unit].name);
        upload_texels(target, GL_RGBA8, (const int[]){TEXTURE_WIDTH, TEXTURE_HEIGHT, 1}, texels);
        glBindTexture(target, 0);
    }
}

static void draw_reference(int mode, const float constants[2][4], struct color *picture)
{
    GLuint program = use_glsl(mode == MODE_LIGHTMAPPED_DIFFUSE ? DIFFUSE_GLSL : SPECULAR_GLSL);
    glUniform4fv(glGetUniformLocation(program, "con0"), 1, constants[0]);
    glUniform4fv(glGetUniformLocation(program, "con1"), 1, constants[1]);
    glPushAttrib(GL_ENABLE_BIT | GL_TEXTURE_BIT);
    glDisable(GL_LIGHTING);
    for (int unit = 0; unit < UNITS; unit++) {
        const char name[] = {'u', 'n', 'i', 't', '0' + unit, 0};
        glUniform1i(glGetUniformLocation(program, name), unit);
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(textures[unit].target, textures[unit].name);
    }
    draw_points(GL_UNSIGNED_BYTE, picture);
    glPopAttrib();
    glUseProgram(0);
}

static void check_mode(int mode, const float constants[2][4])
{
    static struct color expected[CANVAS_PIXELS], actual[CANVAS_PIXELS];
    draw_reference(mode, constants, expected);

    engine_calls = (struct engine_calls){0};
    glEnable(GL_LIGHTING);
    glSetFragmentShaderConstantATI(CON(0), constants[0]);
    send_mode(mode, FOUR);
    glSetFragmentShaderConstantATI(CON(1), constants[1]);
    /* A bind behind the game's back would leave its cache of names wrong. */
    CHECK_EQUAL(engine_calls.binds, UNITS);
    CHECK(engine_calls.unit_selections >= UNITS);
    CHECK_EQUAL(get_integer(GL_ACTIVE_TEXTURE), GL_TEXTURE3);
    draw_points(GL_UNSIGNED_BYTE, actual);
    end_lightmapped_bump();

    for (int pixel = 0; pixel < CANVAS_PIXELS; pixel++)
        CHECK_COLOR(actual[pixel], expected[pixel], 1);
}

/* Each context has shaders of its own, and the game resets its pointer for each. */
MANUAL_CASE(modes_8_and_9_match_glsl_across_restarts)
{
    const float within_range[2][4] = {{0.9f, 0.3f, 0.6f, 0.2f}, {0.2f, 0.8f, 0.5f, 0.7f}};
    const float out_of_range[2][4] = {{1.8f, -0.6f, 0.4f, 0}, {-0.7f, 0.3f, 2.5f, 0}};
    struct random random = {8};
    for (int start = 0; start < 3; start++) {
        struct window window = start_graphics();
        load_random_textures(&random);
        scatter_points(&random, 1);
        const float(*constants)[4] = start == 1 ? out_of_range : within_range;
        check_mode(MODE_LIGHTMAPPED_DIFFUSE, constants);
        check_mode(MODE_LIGHTMAPPED_SPECULAR, constants);
        check_mode(MODE_LIGHTMAPPED_DIFFUSE, constants);
        CHECK_ERROR(GL_NO_ERROR);
        close_window(&window);
    }
}

struct gl_state {
    GLint active_unit, lighting, shader;
    struct {
        GLint flat, cube, flat_name, cube_name;
    } units[ATI_REGISTER_COUNT];
    struct color drawn;
};

static struct gl_state read_state(void)
{
    struct gl_state state = {
        .active_unit = get_integer(GL_ACTIVE_TEXTURE),
        .lighting = glIsEnabled(GL_LIGHTING),
        .shader = glIsEnabled(GL_FRAGMENT_SHADER_ATI),
        .drawn = draw_and_read(),
    };
    for (int unit = 0; unit < ATI_REGISTER_COUNT; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        state.units[unit].flat = glIsEnabled(GL_TEXTURE_2D);
        state.units[unit].cube = glIsEnabled(GL_TEXTURE_CUBE_MAP);
        state.units[unit].flat_name = get_integer(GL_TEXTURE_BINDING_2D);
        state.units[unit].cube_name = get_integer(GL_TEXTURE_BINDING_CUBE_MAP);
    }
    glActiveTexture(state.active_unit);
    return state;
}

static void check_passed_on(int mode)
{
    dispatch_on_ati(mode, FOUR[0], FOUR[1], FOUR[2], FOUR[3]);
    const struct gl_state before = read_state();
    engine_calls = (struct engine_calls){0};
    dispatch_on_ati(mode, FOUR[0], FOUR[1], FOUR[2], FOUR[3]);
    const struct engine_calls expected = engine_calls;

    engine_calls = (struct engine_calls){0};
    send_mode(mode, FOUR);
    CHECK_THAT(!memcmp(&engine_calls, &expected, sizeof expected), "mode %#x arrived changed",
               mode);
    const struct gl_state after = read_state();
    CHECK_THAT(!memcmp(&before, &after, sizeof before), "mode %#x changed more state", mode);
}

MANUAL_CASE(other_modes_do_what_the_game_does_and_no_more)
{
    start_graphics();
    REQUIRE(DISPATCH_POINTER != ATI_DISPATCHER);
    load_random_textures(&(struct random){9});
    glActiveTexture(GL_TEXTURE5);
    glEnable(GL_TEXTURE_CUBE_MAP);
    CHECK_EQUAL(count_log_lines("0x17"), 0);

    for (int round = 0; round < 2; round++) {
        for (int mode = -1; mode < MODE_COUNT; mode++) {
            if (mode != MODE_LIGHTMAPPED_DIFFUSE && mode != MODE_LIGHTMAPPED_SPECULAR)
                check_passed_on(mode);
        }
        check_passed_on(0x100 + MODE_LIGHTMAPPED_DIFFUSE);
        init_extensions();
    }
    CHECK_EQUAL(count_log_lines("0x17"), 1);
    CHECK_ERROR(GL_NO_ERROR);
}

MANUAL_CASE(the_games_closing_modes_leave_nothing_of_modes_8_and_9)
{
    start_graphics();
    load_random_textures(&(struct random){10});
    end_lightmapped_bump();
    const struct gl_state before = read_state();
    for (int mode = MODE_LIGHTMAPPED_DIFFUSE; mode <= MODE_LIGHTMAPPED_SPECULAR; mode++) {
        send_mode(mode, FOUR);
        CHECK(color_distance(draw_and_read(), before.drawn) > 8);
        end_lightmapped_bump();
        struct gl_state after = read_state();
        /* The game's own bump mode leaves its cube map bound too. */
        after.units[1].cube_name = 0;
        CHECK(!memcmp(&before, &after, sizeof before));
    }

    /* A material's texture references can be null. */
    send_mode(MODE_LIGHTMAPPED_DIFFUSE, (const struct texture *[]){FOUR[0], FOUR[1], NULL, NULL});
    draw_and_read();
    end_lightmapped_bump();
    CHECK_COLOR(draw_and_read(), before.drawn, 0);
    CHECK_ERROR(GL_NO_ERROR);
}

MANUAL_CASE(a_dispatcher_of_another_mod_stays)
{
    open_window();
    DISPATCH_POINTER = (uintptr_t)dispatch_on_ati;
    glGenFragmentShadersATI(1);
    CHECK_EQUAL(DISPATCH_POINTER, (uintptr_t)dispatch_on_ati);
}
