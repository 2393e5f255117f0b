/* The list of modes, the hooks and safe mode, through a program that draws next to nothing. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_names.h"
#include "tests/wine/programs/kotorgl/command_fixture.h"

#define SYSTEM_LIST "modes: 1280x800x32@90\r"
#define VIRTUAL_CHANGE "the system saw 0 changes"
#define REAL_CHANGE "the system saw 2 changes"

static struct outcome run_in(const char *directory, const char *ending, const char *const *settings)
{
    return launch((struct launch){.program = BUILD_DIR "/tests/clients/full-screen.exe",
                                  .directory = directory,
                                  .arguments = WORDS(ending),
                                  .environment = settings ? settings : WORDS("KOTORGL_PROFILE")});
}

static void expect_untouched(struct outcome outcome)
{
    expect_text(outcome.output, SYSTEM_LIST);
    expect_text(outcome.output, REAL_CHANGE);
    expect_text(outcome.output, "the window is 800x600");
}

Test(display_calls, a_display_with_one_mode_at_90_hz_gets_the_whole_list)
{
    static const char ini[] =
        "[Graphics Options]\r\nWidth=2560\r\nHeight=1080\r\nRefreshRate=75\r\n";
    const char *directory = make_directory();

    write_file(text("%s/swkotor.ini", directory), ini, strlen(ini));
    const struct outcome outcome = run_in(directory, "exit", NULL);
    expect_text(outcome.output,
                "modes: 640x480x32@60 800x600x32@60 1024x768x32@60 1280x800x32@60 1280x800x32@90 "
                "1280x960x32@60 1280x1024x32@60 1600x1200x32@60 1920x1200x32@60 2560x1080x32@60 "
                "2560x1080x32@75\r");
    expect_text(outcome.output, VIRTUAL_CHANGE);
    expect_text(outcome.output, "the current mode is 800x600");
    expect_text(outcome.output, "the window is 1920x1200");
    expect_text(outcome.output, "another thread's is 800x600");
    expect_text(outcome.output, "every point came back");
    expect_text(outcome.output, "with a frame it is 800x600");
}

Test(display_calls, off_and_other_programs_are_left_alone)
{
    expect_untouched(run_in(NULL, "exit", WORDS("KOTORGL_PROFILE", "KOTORGL_DISPLAY=off")));
    expect_untouched(run_in(NULL, "exit", WORDS("KOTORGL_PROFILE=generic")));
    expect_text(run_in(NULL, "exit", WORDS("KOTORGL_DISPLAY=fit")).output, VIRTUAL_CHANGE);
}

static void expect_one_warning(struct outcome outcome, const char *cause)
{
    const char *warning = strstr(outcome.log, "warn: no virtual display");

    expect_untouched(outcome);
    cr_assert(warning && !strstr(strchr(warning, '\n'), "virtual display"), "%s", outcome.log);
    expect_text(warning, cause);
}

/* That slot is among the last, so the earlier ones have to be put back. */
Test(display_calls, a_hook_that_cannot_be_set_leaves_all_off)
{
    expect_one_warning(run_in(NULL, "lock-a-slot", NULL), "ClientToScreen");
}

static bool has_count(const char *directory)
{
    return access(text("%s/" STARTS_NAME, directory), F_OK) == 0;
}

Test(display_calls, without_framebuffer_objects_all_is_off_but_safe_mode)
{
    const char *directory = make_directory();

    expect_one_warning(
        run_in(directory, "be-killed",
               WORDS("KOTORGL_PROFILE", "LD_PRELOAD=driver.so", "MOCK_DRIVER=no-framebuffers",
                     "MESA_GL_VERSION_OVERRIDE=2.1",
                     "LD_LIBRARY_PATH=" BUILD_DIR "/tests/wine/mocks/i386-unix:" BUILD_DIR
                     "/tests/wine/mocks/x86_64-unix")),
        "framebuffer objects");
    cr_expect(has_count(directory));
}

Test(display_calls, two_failed_starts_in_a_row_lead_to_safe_mode)
{
    const char *directory = make_directory();

    expect_text(run_in(directory, "be-killed", NULL).output, VIRTUAL_CHANGE);
    expect_text(run_in(directory, "exit-after-a-crash", NULL).output, VIRTUAL_CHANGE);
    for (int i = 0; i < 2; i++) {
        const struct outcome outcome = run_in(directory, "exit", NULL);
        expect_untouched(outcome);
        expect_text(outcome.log, "warn: safe mode: display and repairs are off");
        cr_expect_null(strstr(outcome.log, "repairs in memory"), "%s", outcome.log);
    }

    const char *cure = text("rm %s/" STARTS_NAME, directory);
    /* A report shortens paths within the home folder. */
    const char *report = run_command(directory, WORDS(KOTORGL, "doctor", "--no-self-test", "."),
                                     WORDS(text("HOME=%s", make_directory())), 0)
                             .output;
    expect_text(report, "It runs in safe mode");
    expect_text(report, cure);
    run_command("/", WORDS("sh", "-c", cure), NULL, 0);
    const struct outcome outcome = run_in(directory, "exit", NULL);
    expect_text(outcome.output, VIRTUAL_CHANGE);
    expect_text(outcome.log, "repairs in memory");
}

Test(display_calls, only_an_early_and_bad_end_in_full_screen_counts)
{
    static const char *const harmless[] = {"exit", "draw-and-be-killed"};
    const char *directory = make_directory();

    run_in(directory, "be-killed-in-a-window", NULL);
    cr_expect(!has_count(directory));
    for (size_t i = 0; i < sizeof harmless / sizeof *harmless; i++) {
        run_in(directory, i ? "abort" : "be-killed", NULL);
        cr_expect(has_count(directory));
        expect_text(run_in(directory, harmless[i], NULL).output, VIRTUAL_CHANGE);
        cr_expect(!has_count(directory), "%s", harmless[i]);
    }
}
