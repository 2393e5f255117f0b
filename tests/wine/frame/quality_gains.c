/* Each quality setting against a reference of 16 samples a pixel, and the cases of the scaled
 * window that need anti-aliasing or a mock driver. */
#include <stdlib.h>
#include <string.h>

#include "tests/wine/harness.h"

#define MOCKS_DIR BUILD_DIR "/tests/wine/mocks"

static double number_after(const char *output, const char *label)
{
    const char *found = strstr(output, label);

    cr_assert_not_null(found, "%s", output);
    return strtod(found + strlen(label), NULL);
}

static const char *run_scene(const char *name, const char *samples, const char *setting)
{
    return launch_and_pass((struct launch){.arguments = WORDS(name, samples),
                                           .environment = WORDS("KOTORGL_PROFILE=kotor", setting)})
        .output;
}

static double error_of(const char *name, const char *samples, const char *setting)
{
    const double error = number_after(run_scene(name, samples, setting), "error: ");

    cr_log_info("%s with %s samples and %s: %.2f", name, samples, setting ? setting : "no setting",
                error);
    return error;
}

static void need_anti_aliasing(void)
{
    if (driver_is_softpipe())
        cr_skip_test("softpipe has no anti-aliasing");
}

Test(quality_gains, supersampling_smooths_edges_and_fences)
{
    const double edges = error_of("error_of_edges", "0", NULL);

    cr_expect_lt(error_of("error_of_edges", "0", "KOTORGL_RENDER_SCALE=150"), 0.65 * edges);
    cr_expect_lt(error_of("error_of_edges", "0", "KOTORGL_RENDER_SCALE=200"), 0.45 * edges);
    cr_expect_lt(error_of("error_of_a_fence", "0", "KOTORGL_RENDER_SCALE=200"),
                 0.55 * error_of("error_of_a_fence", "0", NULL));
}

Test(quality_gains, antialiasing_overrides_the_games_samples)
{
    need_anti_aliasing();

    const double without = error_of("error_of_edges", "4", "KOTORGL_ANTIALIASING=0");
    cr_expect_lt(error_of("error_of_edges", "0", "KOTORGL_ANTIALIASING=4"), 0.45 * without);
    /* llvmpipe has no more than four. */
    cr_expect_lt(error_of("error_of_edges", "0", "KOTORGL_ANTIALIASING=8"), 0.45 * without);
}

Test(quality_gains, anisotropy_sharpens_the_worlds_mipmapped_textures_alone)
{
    const char *without = run_scene("error_of_a_floor", "0", NULL);
    const char *with = run_scene("error_of_a_floor", "0", "KOTORGL_ANISOTROPY=8");

    cr_log_info("without:\n%swith:\n%s", without, with);
    cr_expect_lt(number_after(with, "error: "), 0.5 * number_after(without, "error: "));
    cr_expect_eq(number_after(with, "one level: "), number_after(without, "one level: "));
    cr_expect_eq(number_after(with, "interface: "), number_after(without, "error: "));
}

static void pass_over_mock(const char *name, const char *traits, const char *setting)
{
    launch_and_pass((struct launch){
        .arguments = WORDS(name),
        .environment = WORDS("LD_PRELOAD=driver.so", text("MOCK_DRIVER=%s", traits), setting,
                             "LD_LIBRARY_PATH=" MOCKS_DIR "/i386-unix:" MOCKS_DIR "/x86_64-unix"),
    });
}

Test(scaled_window, steps_down_to_what_the_driver_can_hold)
{
    const char *scale = "KOTORGL_RENDER_SCALE=200";

    pass_over_mock("past_the_largest_texture_the_scale_steps_down", "small-textures", scale);
    pass_over_mock("past_the_memory_the_scale_steps_down", "", scale);
    pass_over_mock("without_memory_for_a_screen_copy_the_scale_steps_down", "", scale);
}

Test(scaled_window, works_anti_aliased_under_protons_window)
{
    need_anti_aliasing();
    pass_over_mock("a_copy_of_an_anti_aliased_screen_keeps_every_pixel", "proton-11",
                   "KOTORGL_DISPLAY=fit");
    pass_over_mock("an_anti_aliased_interface_has_no_seams_and_no_glyph_bleeds", "proton-9",
                   "KOTORGL_PROFILE=kotor");
}

Test(scaled_window, does_not_widen_a_wide_mode)
{
    launch_and_pass(
        (struct launch){.arguments = WORDS("a_wide_mode_is_not_widened_again"),
                        .environment = WORDS("KOTORGL_PROFILE=kotor", "KOTORGL_DISPLAY=wide")});
}
