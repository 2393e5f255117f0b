/* The cases of player.exe, with the stand-in for Bink loaded directly and behind a proxy. */
#include "harness.h"

#include <stdbool.h>

#define CLIENTS_DIR BUILD_DIR "/tests/clients"

static void play(const char *name, enum road road, bool has_proxy, const char *setting)
{
    const char *directory = make_directory();

    copy_file(CLIENTS_DIR "/binkw32.dll",
              text("%s/%s", directory, has_proxy ? "binkw32Hooked.dll" : "binkw32.dll"));
    if (has_proxy)
        copy_file(CLIENTS_DIR "/bink-proxy.dll", text("%s/binkw32.dll", directory));
    launch_and_pass((struct launch){.program = CLIENTS_DIR "/player.exe",
                                    .road = road,
                                    .arguments = WORDS(name),
                                    .environment = WORDS(setting),
                                    .directory = directory});
}

/* Movies never reach the driver, so one road is enough. */
#define MOVIE_CASE(name)                      \
    Test(movies, name)                        \
    {                                         \
        play(#name, ROAD_BATCH, false, NULL); \
    }                                         \
    Test(movies, name##_behind_a_proxy)       \
    {                                         \
        play(#name, ROAD_BATCH, true, NULL);  \
    }

MOVIE_CASE(every_rgb_format_gets_the_ramp_once)
MOVIE_CASE(a_new_ramp_repaints_the_whole_movie)
MOVIE_CASE(a_neutral_ramp_leaves_the_copy_to_bink)
MOVIE_CASE(a_yuv_movie_plays_without_the_ramp)
MOVIE_CASE(each_frame_has_one_ramp_while_another_thread_sets_them)

TEST_ON_BOTH_ROADS(movies, a_movie_and_a_gl_frame_reach_the_screen_alike)
{
    play("a_movie_and_a_gl_frame_reach_the_screen_alike", road, false, NULL);
}

Test(movies, brightness_off_leaves_movies_and_frames_alone)
{
    play("brightness_off_leaves_movies_and_frames_alone", ROAD_BATCH, false,
         "KOTORGL_BRIGHTNESS=off");
}
