/* The notice, the HUD and the panel over a plain program, and the files that they change. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "display/safe_mode_file.h"
#include "base/file_names.h"
#include "tests/wine/programs/demo/demo_picture.h"

#define AS_KOTOR "KOTORGL_PROFILE=kotor", "KOTORGL_NOTICE"

static struct outcome run(const char *directory, const char *const *arguments,
                          const char *const *environment)
{
    return launch_and_pass((struct launch){
        .directory = directory, .arguments = arguments, .environment = environment});
}

static const char *directory_with(const char *name, const char *contents)
{
    const char *directory = make_directory();

    write_file(text("%s/%s", directory, name), contents, strlen(contents));
    return directory;
}

TEST_ON_BOTH_ROADS(overlay, escapes_the_ramp_and_the_games_reads)
{
    launch_and_pass(
        (struct launch){.road = road,
                        .arguments = WORDS("the_overlay_escapes_the_ramp_and_the_games_reads",
                                           road == ROAD_BATCH || driver_is_softpipe() ? "0" : "4"),
                        .environment = WORDS(AS_KOTOR, "KOTORGL_HUD=full")});
}

Test(overlay, a_notice_greets_once_and_tells_of_what_is_off)
{
    const char *directory = make_directory();

    run(directory, WORDS("look_for_a_notice", "none"),
        WORDS("KOTORGL_NOTICE", "KOTORGL_LOOK=3dfx"));
    run(directory, WORDS("look_for_a_notice", getenv("TEST_THOROUGH") ? "passing" : "some"),
        WORDS(AS_KOTOR));
    run(directory, WORDS("look_for_a_notice", "none"), WORDS(AS_KOTOR));
    run(directory, WORDS("look_for_a_notice", "some"), WORDS(AS_KOTOR, "KOTORGL_LOOK=3dfx"));

    copy_file(BUILD_DIR "/tests/clients/xinput1_4.dll", text("%s/mss32.dll", directory));
    run(directory, WORDS("look_for_a_notice", "some"), WORDS(AS_KOTOR));

    /* Safe mode tries no repair. */
    write_file(text("%s/" STARTS_NAME, directory), STARTS_HEADING "2", strlen(STARTS_HEADING "2"));
    const char *log =
        run(directory, WORDS("look_for_a_notice", "some"), WORDS(AS_KOTOR, "KOTORGL_DISPLAY")).log;
    cr_expect(strstr(log, "safe mode") && !strstr(log, "repairs in memory"), "%s", log);
}

Test(overlay, the_panel_tells_of_a_variable_and_of_a_restart)
{
    run(NULL, WORDS("the_panel_tells_of_a_variable_and_of_a_restart"),
        WORDS("KOTORGL_FPS_CAP=0", "KOTORGL_DISPLAY"));
}

Test(overlay, the_hud_counts_draws)
{
    run(NULL, WORDS("the_hud_counts_draws_across_a_restart_of_the_renderer"),
        WORDS("KOTORGL_HUD=full", "KOTORGL_LOG=debug"));
}

Test(overlay, the_mouse_works_the_panel_in_the_turret_game)
{
    run(NULL, WORDS("the_mouse_works_the_panel_in_a_game_that_recentres_it"), NULL);
}

Test(overlay, a_joystick_rests_while_the_panel_is_open)
{
    run(NULL, WORDS("a_joystick_rests_while_the_panel_is_open"), NULL);
}

Test(overlay, only_a_plain_press_of_enter_acts)
{
    run(NULL, WORDS("only_a_plain_press_of_enter_acts"), NULL);
}

Test(overlay, the_panel_outlasts_a_restart_of_the_renderer)
{
    run(NULL, WORDS("the_panel_outlasts_a_restart_of_the_renderer"), NULL);
}

Test(overlay, the_panel_keeps_its_input_from_the_game)
{
    run(NULL, WORDS("the_game_gets_none_of_the_panels_input_and_no_key_sticks"), NULL);
}

Test(overlay, a_gamepad_works_the_panel)
{
    const char *directory = make_directory();

    copy_file(BUILD_DIR "/tests/clients/xinput1_4.dll", text("%s/xinput1_4.dll", directory));
    run(directory, WORDS("a_gamepad_works_the_panel"),
        WORDS("KOTORGL_PROFILE=kotor", "WINEDLLOVERRIDES=opengl32=n,b;xinput1_4=n"));
}

static void expect_plain_picture(const char *directory, const char *pattern)
{
    glob_t found;

    cr_assert(!glob(text("%s/%s", directory, pattern), 0, NULL, &found) && found.gl_pathc == 1);
    const struct picture picture = load_picture(found.gl_pathv[0]);
    cr_assert(picture.width == 500 && picture.height == 400);
    for (int i = 0; i < picture.width * picture.height; i++) {
        if (magnitude(picture.pixels[i] - (color){200, 120, 40}))
            cr_assert_fail("pixel %d of %s is not the game's", i, found.gl_pathv[0]);
    }
}

Test(overlay, the_panel_saves_a_screenshot_and_a_dump_and_its_key_dumps_nothing)
{
    for (const char *const *dumps = WORDS("KOTORGL_DUMP_FRAMES", "KOTORGL_DUMP_FRAMES=key"); *dumps;
         dumps++) {
        const char *directory =
            run(NULL, WORDS("take_a_screenshot_and_a_dump_from_the_panel"), WORDS(*dumps))
                .directory;
        expect_plain_picture(directory, "kotorgl-screenshots/*.png");
        expect_plain_picture(directory, "kotorgl-dumps/frame-000011/after-brightness.png");
    }
}

Test(overlay, saved_files_apply_while_the_game_runs)
{
    const char *directory = directory_with("kotorgl.ini", "notice=off\n");
    /* The greeting would still be showing when the case expects no notice. */
    run(directory, WORDS("look_for_a_notice", "some"), WORDS(AS_KOTOR "=on"));
    const char *output =
        run(directory, WORDS("saved_files_apply_while_the_game_runs"), WORDS(AS_KOTOR)).output;

    if (getenv("TEST_THOROUGH"))
        cr_log_warn("%s", output);
}

Test(overlay, the_panel_saves_through_a_link_and_leaves_what_a_variable_sets)
{
    const char *path =
        text("%s/mine.ini", directory_with("mine.ini", "; caf\xe9\r\nLook: nvidia # a\r\n"));
    const char *directory = make_directory();

    cr_assert(!symlink(path, text("%s/kotorgl.ini", directory)));
    run(directory, WORDS("change_two_settings_in_the_panel"), WORDS("KOTORGL_FPS_CAP=0"));
    cr_expect_str_eq(read_file(path, NULL), "; caf\xe9\r\nLook: radeon # a\r\n");
}

Test(overlay, a_change_that_cannot_be_saved_still_applies)
{
    const char *directory = directory_with("kotorgl.ini", "; mine\n");
    const char *path = text("%s/kotorgl.ini", directory);

    cr_assert(!chmod(path, 0444));
    const char *log = run(directory, WORDS("change_two_settings_in_the_panel"), NULL).log;
    cr_expect(strstr(log, "kotorgl.ini cannot be written") && strstr(log, "changed: look=radeon") &&
                  strstr(log, "changed: fps_cap=0"),
              "%s", log);
    cr_expect_str_eq(read_file(path, NULL), "; mine\n");
}

Test(overlay, changes_leak_nothing)
{
    const struct outcome outcome = launch_and_pass((struct launch){
        .directory = directory_with("kotorgl.ini", "fps_cap=0\n"),
        .arguments = WORDS("changes_leak_nothing", getenv("TEST_THOROUGH") ? "1000" : "48"),
        .environment = WORDS("KOTORGL_PROFILE=kotor"),
        .seconds = 900});

    if (getenv("TEST_THOROUGH"))
        cr_log_warn("%s", outcome.output);
}
