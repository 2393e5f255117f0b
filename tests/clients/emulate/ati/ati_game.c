/* KOTOR's 18 shaders, as they are written. */
#include <stdio.h>

#include "game_scene.h"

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
        draw_with_shader(actual);
        draw_with_formula(formula, expected);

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
        /* Mesa 25 draws one of its own ATI shaders wrongly the first time that it is fogged. */
        draw_with_shader(pictures);
        draw_with_shader(pictures);
        save_picture(pictures, sizeof pictures);
    }
}
