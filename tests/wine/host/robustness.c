/* The robustness cases that need a mock driver, another unixlib or a program of their own. */
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define MOCKS_DIR BUILD_DIR "/tests/wine/mocks"

/* The loader takes the mock of the process's own architecture. */
static const char mock_path[] = "LD_LIBRARY_PATH=" MOCKS_DIR "/i386-unix:" MOCKS_DIR "/x86_64-unix";
#define MOCK_ENVIRONMENT "LD_PRELOAD=driver.so", mock_path

static struct outcome pass_over_mock(enum road road, const char *traits,
                                     const char *const *arguments)
{
    const char *version = strstr(traits, "no-framebuffers") ? "MESA_GL_VERSION_OVERRIDE=2.1" : NULL;

    return launch_and_pass((struct launch){
        .road = road,
        .seconds = 600,
        .arguments = arguments,
        .environment = WORDS(MOCK_ENVIRONMENT, text("MOCK_DRIVER=%s", traits), version),
    });
}

TEST_ON_BOTH_ROADS(poor_drivers, a_draw_gets_the_whole_range_of_its_indices)
{
    pass_over_mock(road, "strict-ranges",
                   WORDS("a_long_list_of_indices_reaches_its_lowest_and_highest_vertex"));
}

/* The mock is true to what is known of each Proton. */
Test(multisample_proton, stock_wine_reads_the_window_on_11_but_not_on_9)
{
    pass_over_mock(ROAD_STOCK, "", WORDS("multisampled_window_is_read", "yes"));
    pass_over_mock(ROAD_STOCK, "proton-9", WORDS("multisampled_window_is_read", "no"));
    pass_over_mock(ROAD_STOCK, "proton-11", WORDS("multisampled_window_is_read", "yes"));
}

Test(multisample_proton, stock_wine_meets_the_habits_of_11)
{
    pass_over_mock(ROAD_STOCK, "proton-11", WORDS("the_window_has_the_habits_of_proton_11"));
    struct outcome outcome = launch((struct launch){
        .road = ROAD_STOCK,
        .arguments = WORDS("a_reserved_texture_name_is_used"),
        .environment = WORDS(MOCK_ENVIRONMENT, "MOCK_DRIVER=proton-11"),
    });
    cr_assert_not_null(strstr(outcome.output, "0x10000 is reserved"), "%s", outcome.output);
}

static void pass_over_both_protons(enum road road, const char *name)
{
    pass_over_mock(road, "proton-9", WORDS(name));
    pass_over_mock(road, "proton-11", WORDS(name));
}

TEST_ON_BOTH_ROADS(multisample_proton, copies_and_read_backs_see_the_resolved_picture)
{
    pass_over_both_protons(road, "copies_and_read_backs_see_the_resolved_picture");
}

TEST_ON_BOTH_ROADS(multisample_proton, effects_and_brightness_work)
{
    pass_over_both_protons(road, "effects_and_brightness_work_with_anti_aliasing");
}

TEST_ON_BOTH_ROADS(multisample_proton, the_window_may_switch_in_mid_frame)
{
    pass_over_mock(road, "proton-11", WORDS("the_window_switches_in_mid_frame"));
}

Test(multisample_formats, are_offered_though_wine_does_not_list_them)
{
    pass_over_mock(ROAD_BATCH, "unlisted-samples", WORDS("four_samples_are_offered"));
}

Test(proton_window, a_program_may_use_the_reserved_names)
{
    pass_over_mock(ROAD_BATCH, "proton-11", WORDS("a_reserved_texture_name_is_used"));
}

Test(proton_window, the_ramp_applies_once_though_buffers_are_exchanged)
{
    pass_over_mock(ROAD_BATCH, "proton-11", WORDS("swaps_without_a_clear_keep_their_brightness"));
}

TEST_ON_BOTH_ROADS(poor_drivers, without_framebuffer_objects_only_pbuffers_are_missing)
{
    pass_over_mock(road, "no-framebuffers", WORDS("only_pbuffers_are_missing"));
}

TEST_ON_BOTH_ROADS(poor_drivers, four_fixed_function_units_are_enough)
{
    pass_over_mock(road, "four-units", WORDS("units_4_and_5_are_sampled_without_enables"));
}

TEST_ON_BOTH_ROADS(poor_drivers, running_out_of_video_memory_is_survived)
{
    pass_over_mock(road, "", WORDS("a_driver_out_of_memory_is_survived"));
}

Test(poor_drivers, a_multisampled_window_is_read_without_memory_for_a_copy)
{
    pass_over_mock(ROAD_BATCH, "", WORDS("a_driver_out_of_memory_is_survived", "multisampled"));
}

Test(poor_drivers, brightness_returns_with_the_video_memory)
{
    pass_over_mock(ROAD_BATCH, "", WORDS("brightness_returns_with_the_memory"));
}

TEST_ON_BOTH_ROADS(poor_drivers, a_mapping_that_loses_the_contents_is_avoided)
{
    struct outcome outcome =
        pass_over_mock(road, "blank-maps", WORDS("a_mapped_buffer_keeps_its_contents"));
    cr_assert_not_null(strstr(outcome.log, "buffers are mapped by range"), "%s", outcome.log);
}

/* With that threshold, freed memory is unmapped at once, so a stale pointer always faults. */
Test(zink, the_stand_in_survives_its_restarts)
{
    struct outcome outcome = launch_and_pass((struct launch){
        .program = LIBRARY_DIR "/kotorgl-demo.exe",
        .arguments = WORDS("--size=320x240", "--brightness=70", "--restarts=2", "--frames=3"),
        .environment =
            WORDS("LIBGL_ALWAYS_SOFTWARE=1", "GALLIUM_DRIVER=zink", "MALLOC_MMAP_THRESHOLD_=32768"),
    });
    cr_assert_not_null(strstr(outcome.log, "driver: zink"), "%s", outcome.log);
}

/* In turn: the batch, five extension lists, and the first record. */
Test(allocations, a_failure_at_the_start_is_refused_or_stands_aside)
{
    for (int n = 1; n <= 7; n++)
        launch_and_pass(
            (struct launch){.arguments = WORDS("an_allocation_fails_at_the_start", text("%d", n))});
}

Test(traffic, only_changes_reach_the_driver_batch)
{
    launch_and_pass((struct launch){
        .arguments = WORDS("only_changes_reach_the_driver", "batch"),
        .environment = WORDS(MOCK_ENVIRONMENT, "MOCK_DRIVER=traffic", "KOTORGL_PROFILE=kotor"),
    });
}

Test(traffic, only_changes_reach_the_driver_direct)
{
    pass_over_mock(ROAD_DIRECT, "traffic", WORDS("only_changes_reach_the_driver", "direct"));
}

Test(traffic, binds_are_batched_unless_wine_renames_objects)
{
    pass_over_mock(ROAD_BATCH, "traffic", WORDS("binds_take_the_road", "batch"));
    pass_over_mock(ROAD_BATCH, "traffic renaming", WORDS("binds_take_the_road", "direct"));
}

Test(unixlib, a_fault_loses_no_call)
{
    struct outcome outcome = launch((struct launch){
        .arguments = WORDS("no_call_is_lost_to_a_fault"),
        .environment = WORDS(MOCK_ENVIRONMENT, "MOCK_DRIVER="),
    });
    cr_assert_eq(outcome.status, 0, "%s\n%s", outcome.output, outcome.log);
}

static void take_direct_road(const char *dll_path, const char *cause)
{
    struct outcome outcome = launch_and_pass((struct launch){
        .road = ROAD_DIRECT,
        .arguments = WORDS("the_frame_is_whole"),
        .environment = WORDS("KOTORGL_HOST", dll_path),
    });
    cr_assert_not_null(strstr(outcome.log, text("road: direct, because %s", cause)), "%s",
                       outcome.log);
}

Test(unixlib, without_it_the_direct_road_is_taken)
{
    take_direct_road("WINEDLLPATH", "Wine cannot load kotorgl.so");
}

Test(unixlib, one_of_another_version_is_not_used)
{
    static const char *const files[][3] = {
        {LIBRARY_DIR, "i386-windows", "kotorgl.dll"},
        {MOCKS_DIR, "i386-unix", "kotorgl.so"},
        {MOCKS_DIR, "x86_64-unix", "kotorgl.so"},
    };
    const char *directory = make_directory();

    for (size_t i = 0; i < sizeof files / sizeof files[0]; i++) {
        cr_assert_eq(mkdir(text("%s/%s", directory, files[i][1]), 0700), 0);
        copy_file(text("%s/%s/%s", files[i][0], files[i][1], files[i][2]),
                  text("%s/%s/%s", directory, files[i][1], files[i][2]));
    }
    take_direct_road(text("WINEDLLPATH=%s", directory), "kotorgl.so is of another version");
}

TEST_ON_BOTH_ROADS(life_cycle, opengl32_is_loaded_late_and_freed)
{
    struct outcome outcome = launch_and_pass(
        (struct launch){.program = BUILD_DIR "/tests/clients/late-load.exe", .road = road});
    cr_assert_not_null(strstr(outcome.output, "200 120 40 listed;200 120 40 listed;"), "%s",
                       outcome.output);
}

static void restart(enum road road, const char *title)
{
    const char *count = getenv("RESTART_COUNT");
    struct outcome outcome =
        pass_over_mock(road, "", WORDS("restarts_leave_nothing_behind", count ? count : "20"));
    if (count)
        printf("%s:\n%s", title, outcome.output);
}

TEST_ON_BOTH_ROADS(restarts, leave_nothing_behind)
{
    restart(road, road == ROAD_BATCH ? "The batch road" : "The direct road");
}

Test(restarts, leave_nothing_behind_on_stock_wine)
{
    restart(ROAD_STOCK, "Stock Wine, without effects");
}
