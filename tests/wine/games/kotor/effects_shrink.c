/* The shrink filter's cases that need the mock driver, to be refused a texture. */
#include "harness.h"

#define MOCKS_DIR BUILD_DIR "/tests/wine/mocks"

#define CASE_OVER_MOCK(name)           \
    TEST_ON_BOTH_ROADS(shrink, name)   \
    {                                  \
        pass_as_the_game(road, #name); \
    }

static void pass_as_the_game(enum road road, const char *name)
{
    const char *path = "LD_LIBRARY_PATH=" MOCKS_DIR "/i386-unix:" MOCKS_DIR "/x86_64-unix";

    launch_and_pass((struct launch){
        .road = road,
        .arguments = WORDS(name),
        .environment = WORDS("KOTORGL_PROFILE=kotor", "LD_PRELOAD=driver.so", "MOCK_DRIVER=", path),
    });
}

CASE_OVER_MOCK(the_filter_falls_back_to_8_bits)
CASE_OVER_MOCK(without_memory_for_the_filter_each_pixel_is_one_sample)
