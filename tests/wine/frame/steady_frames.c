/* The stand-in asks the driver nothing while it plays, so any query in a frame is the layer's. */
#include <string.h>

#include "tests/wine/harness.h"

#define MOCKS_DIR BUILD_DIR "/tests/wine/mocks"

enum { WARM_UP_FRAMES = 6, STEADY_FRAMES = 2 };

static void expect_no_queries(enum road road, const char *samples)
{
    static const char heading[] = "asked in this frame:";
    const struct outcome outcome = launch_and_pass((struct launch){
        .program = LIBRARY_DIR "/kotorgl-demo.exe",
        .road = road,
        .arguments = WORDS("--size=200x120", "--brightness=70", "--with=speed-blur,distortion",
                           samples, text("--frames=%d", WARM_UP_FRAMES + STEADY_FRAMES)),
        .environment = WORDS("KOTORGL_PROFILE=kotor", "LD_PRELOAD=driver.so", "MOCK_DRIVER=queries",
                             "LD_LIBRARY_PATH=" MOCKS_DIR "/i386-unix:" MOCKS_DIR "/x86_64-unix"),
    });
    const char *line = strstr(outcome.output, heading);

    /* The first swap is the load screen's, and shows that the mock does count. */
    cr_assert(line && strstr(line, " glGetError"), "%s", outcome.output);
    cr_assert_not_null(strstr(outcome.log, "the shrink filter works"), "%s", outcome.log);
    for (int frame = 0; frame < WARM_UP_FRAMES + STEADY_FRAMES; frame++) {
        line = strstr(line + 1, heading);
        cr_assert_not_null(line, "%s", outcome.output);
        cr_expect(frame < WARM_UP_FRAMES || line[strlen(heading)] == '\n', "frame %d: %.*s", frame,
                  (int)strcspn(line, "\n"), line);
    }
}

TEST_ON_BOTH_ROADS(steady_frames, ask_the_driver_nothing)
{
    expect_no_queries(road, "--samples=0");
}

Test(steady_frames, ask_nothing_on_a_multisampled_window)
{
    expect_no_queries(ROAD_BATCH, "--samples=4");
}
