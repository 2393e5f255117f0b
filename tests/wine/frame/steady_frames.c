/* What would stall a GPU, counted beneath Wine. The stand-in's own queries are all of kinds that
 * the layer answers. */
#include <stdlib.h>
#include <string.h>

#include "tests/wine/harness.h"

#define MOCKS_DIR BUILD_DIR "/tests/wine/mocks"

enum { WARM_UP_FRAMES = 6, STEADY_FRAMES = 2 };

static const char heading[] = "asked in this frame:";

static struct outcome count_stalls(struct launch launch, const char *setting)
{
    launch.environment =
        WORDS("KOTORGL_PROFILE=kotor", "LD_PRELOAD=driver.so", "MOCK_DRIVER=queries",
              "LD_LIBRARY_PATH=" MOCKS_DIR "/i386-unix:" MOCKS_DIR "/x86_64-unix", setting);
    return launch_and_pass(launch);
}

/* What the mock noted up to that swap, counted from 0. */
static const char *stalls_of(const struct outcome *outcome, int swap)
{
    const char *line = strstr(outcome->output, heading);

    for (int i = 0; line && i < swap; i++)
        line = strstr(line + 1, heading);
    cr_assert_not_null(line, "%s", outcome->output);
    line += strlen(heading);
    return text("%.*s", (int)strcspn(line, "\n"), line);
}

static void expect_no_stalls(enum road road, const char *setting, const char *size,
                             const char *option)
{
    const struct outcome outcome = count_stalls(
        (struct launch){
            .program = LIBRARY_DIR "/kotorgl-demo.exe",
            .road = road,
            .arguments = WORDS(size, "--brightness=70", "--with=speed-blur,distortion,panels,fade",
                               option, text("--frames=%d", WARM_UP_FRAMES + STEADY_FRAMES)),
        },
        setting);

    /* The first swap is the load screen's, and shows that the mock does count. */
    cr_assert_not_null(strstr(stalls_of(&outcome, 0), " glGetError"), "%s", outcome.output);
    cr_assert_not_null(strstr(outcome.log, "the shrink filter works"), "%s", outcome.log);
    for (int frame = 1; frame <= STEADY_FRAMES; frame++)
        cr_expect_str_empty(stalls_of(&outcome, WARM_UP_FRAMES + frame));
}

TEST_ON_BOTH_ROADS(steady_frames, ask_the_driver_nothing)
{
    expect_no_stalls(road, NULL, "--size=200x120", "--vertex-buffers=on");
}

Test(steady_frames, ask_nothing_on_a_multisampled_window)
{
    if (driver_is_softpipe())
        cr_skip_test("softpipe has no anti-aliasing");
    expect_no_stalls(ROAD_BATCH, NULL, "--size=200x120", "--samples=4");
}

/* The scale is small only to save time. */
Test(steady_frames, ask_nothing_in_a_wide_picture)
{
    setenv("KOTORGL_DISPLAY", "wide", true);
    setenv("KOTORGL_ANISOTROPY", "2", true);
    expect_no_stalls(ROAD_BATCH, "KOTORGL_RENDER_SCALE=50", "--fullscreen", "--vertex-buffers=off");
}

TEST_ON_BOTH_ROADS(steady_frames, map_no_buffer_and_ask_for_no_matrix)
{
    const struct outcome outcome = count_stalls(
        (struct launch){.road = road, .arguments = WORDS("frames_with_hair_and_matrix_queries")},
        NULL);

    cr_expect_not_null(strstr(stalls_of(&outcome, 0), " glGetBufferSubData"), "%s", outcome.output);
    for (int swap = 2; swap < 4; swap++)
        cr_expect_str_empty(stalls_of(&outcome, swap));
}

/* Each key brings in effects whose shaders no earlier frame has used. */
Test(steady_frames, no_program_is_loaded_in_play_even_after_a_restart)
{
    const struct outcome outcome = count_stalls(
        (struct launch){
            .program = LIBRARY_DIR "/kotorgl-demo.exe",
            .arguments = WORDS("--size=200x120", "--without=fog", "--restarts=1", "--frames=8",
                               "--keys=..93456"),
        },
        NULL);

    cr_expect_null(strstr(outcome.output, "(short)"));
    /* Swaps 0 and 2 are load screens. */
    for (int swap = 0; swap < 10; swap++)
        cr_expect_eq(strstr(stalls_of(&outcome, swap), "glProgramString") != NULL,
                     swap == 0 || swap == 2, "swap %d:%s", swap, stalls_of(&outcome, swap));
}
