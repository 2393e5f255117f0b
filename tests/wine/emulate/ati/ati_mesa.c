/* The layer's pictures against those of Mesa's own GL_ATI_fragment_shader. Mesa's are drawn once
 * for both roads. Run with --verbose to see the figures. */
#include <stdint.h>
#include <stdlib.h>

#include "harness.h"
#include "tests/common/ati_formulas.h"
#include "tests/common/ati_pictures.h"

enum { CHANNELS = 4 * CANVAS_PIXELS };

static const char *const road_names[] = {[ROAD_BATCH] = "batch", [ROAD_DIRECT] = "direct"};

static void *draw_pictures(enum road road, const char *name, size_t expected_size)
{
    struct outcome outcome =
        launch_and_pass((struct launch){.road = road, .arguments = WORDS(name, "pictures")});
    size_t size = 0;
    void *pictures = read_file(text("%s/pictures", outcome.directory), &size);
    cr_assert_eq(size, expected_size);
    return pictures;
}

static uint8_t *draw_the_games_shaders(enum road road)
{
    return draw_pictures(road, "save_the_games_shaders",
                         (size_t)FORMULA_COUNT * FOG_COUNT * CHANNELS);
}

Test(ati_mesa, the_games_shaders_are_identical_and_within_a_step_under_fog)
{
    uint8_t *mesa = draw_the_games_shaders(ROAD_STOCK);
    for (enum road road = ROAD_BATCH; road <= ROAD_DIRECT; road++) {
        uint8_t *ours = draw_the_games_shaders(road);
        int inexact = 0;
        for (int picture = 0; picture < FORMULA_COUNT * FOG_COUNT; picture++) {
            const struct formula *formula = &formulas[picture / FOG_COUNT];
            int fog = picture % FOG_COUNT, wrong = 0;
            for (int i = picture * CHANNELS; i < (picture + 1) * CHANNELS; i++) {
                int difference = abs(ours[i] - mesa[i]);
                wrong += difference > (fog ? 1 : 0);
                inexact += difference > 0;
            }
            cr_expect_eq(wrong, 0, "%s: %s on %s, fog %d: %d channels differ", road_names[road],
                         formula->shader, formula->targets, fog, wrong);
        }
        cr_log_info("%s: %d channels differ", road_names[road], inexact);
        free(ours);
    }
    free(mesa);
}

static float *draw_random_shaders(enum road road)
{
    return draw_pictures(road, "save_random_shaders",
                         sizeof(float) * RANDOM_SHADER_COUNT * CHANNELS);
}

Test(ati_mesa, random_shaders_agree_outside_its_defects)
{
    float *mesa = draw_random_shaders(ROAD_STOCK);
    for (enum road road = ROAD_BATCH; road <= ROAD_DIRECT; road++) {
        float *ours = draw_random_shaders(road);
        struct agreement agreement = {0};
        for (int shader = 0; shader < RANDOM_SHADER_COUNT; shader++) {
            int earlier = agreement.wrong;
            for (int i = shader * CHANNELS; i < (shader + 1) * CHANNELS; i += 4) {
                if (!isnan(ours[i]) || !isnan(mesa[i]))
                    compare_pixel(&agreement, &ours[i], &mesa[i]);
            }
            cr_expect_eq(agreement.wrong, earlier, "%s: shader %d: %d pixels differ",
                         road_names[road], shader, agreement.wrong - earlier);
        }
        cr_log_info("%s: " AGREEMENT_FORMAT, road_names[road], AGREEMENT_VALUES(agreement));
        cr_expect(compared_enough(&agreement, RANDOM_SHADER_COUNT), AGREEMENT_FORMAT,
                  AGREEMENT_VALUES(agreement));
        free(ours);
    }
    free(mesa);
}
