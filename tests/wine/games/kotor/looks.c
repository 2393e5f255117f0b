/* The two looks beside the plain translation, and what else takes more than one process to see. */
#include <string.h>

#include "looks_pictures.h"
#include "tests/common/geforce_formulas.h"

static void expect_geforce_difference(struct gallery radeon, struct gallery geforce, int formula,
                                      int fog)
{
    const char *name = formulas[formula].shader;
    /* Without fog, the frame buffer does the clamping that envThreeTex lacks. */
    bool clamped_anyway = !fog && !strcmp(name, "envThreeTex");

    if (!differs_on_geforce(&formulas[formula]) || clamped_anyway)
        cr_expect_eq(count_changed(radeon, geforce, formula, fog, clamped_anyway), 0, "%s", name);
    else
        cr_expect_gt(count_changed(radeon, geforce, formula, fog, 2), CANVAS_PIXELS / 10,
                     "%s, fog %d", name, fog);
}

Test(looks, radeon_is_the_plain_translation_and_geforce_changes_seven_shaders)
{
    /* None of this may have an effect under the generic profile. */
    const char *directory = make_directory();
    write_replacement(directory, "flat", "!!ARBfp1.0\nMOV result.color, 1.0;\nEND\n");
    struct gallery plain = draw_gallery(
        ROAD_BATCH, directory,
        WORDS("KOTORGL_LOOK=geforce", "KOTORGL_BUMP=off", "KOTORGL_DISABLE_SHADERS=decal,none"));
    struct gallery radeon = draw_gallery(ROAD_BATCH, NULL, WORDS(KOTOR, "KOTORGL_LOOK=ATI"));
    struct gallery geforce = draw_gallery(ROAD_BATCH, NULL, WORDS(KOTOR, "KOTORGL_LOOK=nvidia"));

    for (int formula = 0; formula < FORMULA_COUNT; formula++) {
        for (int fog = 0; fog < FOG_COUNT; fog++) {
            cr_expect_eq(count_changed(plain, radeon, formula, fog, 0), 0, "%s, fog %d",
                         formulas[formula].shader, fog);
            expect_geforce_difference(radeon, geforce, formula, fog);
        }
    }
    cr_expect_eq(count_in(plain.log, ": shader ") + count_in(plain.log, "warn:"), 0, "%s",
                 plain.log);
    cr_expect_eq(count_in(radeon.log, ": as the game wrote it"), FORMULA_COUNT, "%s", radeon.log);
    cr_expect_eq(count_in(geforce.log, "warn:"), 0, "%s", geforce.log);
}

/* Only the direct road is sure to pass through Wine's trace. Both roads share the handler. */
static int count_finishes(const char *name, const char *profile)
{
    struct outcome outcome = launch_and_pass((struct launch){
        .road = ROAD_DIRECT,
        .arguments = WORDS(name),
        .environment = WORDS(profile, "WINEDEBUG=-all,trace+opengl"),
    });
    return count_in(outcome.output, ":glFinish");
}

Test(looks, the_games_finish_never_reaches_the_driver)
{
    const char *uploads = "finish_before_each_of_three_uploads";

    cr_expect_eq(count_finishes(uploads, "KOTORGL_PROFILE=generic"), 3);
    cr_expect_eq(count_finishes(uploads, KOTOR), 0);
}

Test(looks, a_mods_finish_reaches_the_driver)
{
    cr_expect_eq(count_finishes("finish_from_a_mod", KOTOR), 1);
}

Test(looks, disabled_shaders_draw_as_fixed_function)
{
    const char *directory = make_directory();
    write_replacement(directory, "decal", "!!ARBfp1.0\nMOV result.color, 1.0;\nEND\n");
    struct outcome outcome = launch_and_pass((struct launch){
        .arguments = WORDS("draw_with_decal_and_film_noise_disabled"),
        .environment = WORDS(KOTOR, "KOTORGL_DISABLE_SHADERS= DECAL ,, decal44,\tfilmnoise,"),
        .directory = directory,
    });
    const char *log = outcome.log;

    cr_expect_eq(count_in(log, ": disabled"), 2, "%s", log);
    cr_expect_eq(count_in(log, "warn:"), 1, "%s", log);
    cr_expect_eq(count_in(log, "no shader \"decal44\"; the shaders are lightmap, "), 1, "%s", log);
}

Test(looks, the_reference_glsl_is_valid)
{
    const char *directory = make_directory();

    for (int i = 0; i < FORMULA_COUNT; i++) {
        struct formula formula = geforce_formula(&formulas[i]);
        char glsl[MAX_GLSL_TEXT];
        write_glsl(&formula, glsl);
        write_file(text("%s/%d.frag", directory, i), glsl, strlen(glsl));
    }
    struct outcome outcome =
        run_command(directory, WORDS("sh", "-c", "glslangValidator *.frag"), NULL, 0);
    cr_assert_eq(outcome.status, 0, "%s", outcome.output);
}
