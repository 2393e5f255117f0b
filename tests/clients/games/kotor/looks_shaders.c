/* The game's shaders under the kotor profile. */
#include <stdio.h>
#include <string.h>

#include "programs/demo/shaders.h"
#include "tests/clients/emulate/ati/game_scene.h"
#include "tests/common/geforce_formulas.h"

static void check_against(const struct formula *formula)
{
    static struct color actual[FOG_COUNT][CANVAS_PIXELS], expected[FOG_COUNT][CANVAS_PIXELS];

    draw_with_shader(actual);
    draw_with_formula(formula, expected);
    for (int fog = 0; fog < FOG_COUNT; fog++) {
        int wrong = count_differences(actual[fog], expected[fog], 1);
        CHECK_THAT(!wrong, "%s on %s, fog %d: %d pixels are off by more than one step",
                   formula->shader, formula->targets, fog, wrong);
    }
}

CASE_WITH(each_correction_matches_its_geforce_formula, "KOTORGL_PROFILE=kotor")
{
    open_shader_window();
    for (const struct formula *formula = formulas; formula < formulas + FORMULA_COUNT; formula++) {
        struct formula corrected = geforce_formula(formula);
        if (!differs_on_geforce(formula))
            continue;
        set_scene(formula);
        check_against(&corrected);
    }
}

CASE_WITH(without_bump_every_normal_map_is_flat, "KOTORGL_PROFILE=kotor KOTORGL_BUMP=off")
{
    /* The distortion's normal map is no surface's, and stays. */
    static const char *const flat_texels[][2] = {{"bumpShinyA", "T0"},
                                                 {"bumpShinyB", "T1"},
                                                 {"normalTransform", "T0"},
                                                 {"forceDistortion", "none"}};
    open_shader_window();
    for (size_t i = 0; i < COUNT_OF(flat_texels); i++) {
        const struct formula *formula = formulas;
        while (strcmp(formula->shader, flat_texels[i][0]) != 0)
            formula++;

        char body[1024];
        snprintf(body, sizeof body, "#undef %s\n#define %s vec4(0.5, 0.5, 1.0, 1.0)\n%s",
                 flat_texels[i][1], flat_texels[i][1], geforce_formula(formula).body);
        set_scene(formula);
        check_against(&(struct formula){formula->shader, formula->targets, body});
    }
}

/* It is lightmap but for the alpha, and the GeForce look would cap its light. */
CASE_WITH(an_unknown_shader_is_logged_and_drawn_as_it_stands, "KOTORGL_PROFILE=kotor")
{
    open_shader_window();
    set_scene(&formulas[0]);
    GLuint shader = make_shader(SCRIPT({SAMPLE(0, SET(0), STR)}, {SAMPLE(1, SET(1), STR)},
                                       {COLOR(ADD, 1, ARG(REG(1)), ARG(ATI_PRIMARY_COLOR))},
                                       {COLOR(MUL, 0, ARG(REG(0)), ARG(REG(1)))}));
    check_against(&(struct formula){"unknown", "22", "rgb = T0.rgb * (P + T1).rgb; a = T0.a;"});

    char line[64];
    snprintf(line, sizeof line, "shader %u: unknown", shader);
    CHECK_EQUAL(count_log_lines(line), 1);
    CHECK_EQUAL(count_log_lines("shader lightmap: in the GeForce look"), 1);
}

MANUAL_CASE(define_the_games_shaders_and_another)
{
    open_shader_window();
    for (int i = 0; i < DEMO_SHADER_COUNT; i++)
        make_game_shader(demo_shaders[i].name);
    make_color_shader(RUST);
}
