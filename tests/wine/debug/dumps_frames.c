/* Which frames are dumped, and what happens when dumping cannot go on. */
#include <ftw.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "dumps_files.h"

#define FRAMES "draw_growing_frames"

static size_t draws_in_frame(struct outcome outcome, int frame)
{
    return json_array_size(dump_lines(outcome, text("frame-%06d/draws.jsonl", frame)));
}

Test(dumps, numbers_ranges_steps_and_the_key_choose_frames)
{
    static const int chosen[] = {2, 4, 5, 7, 10, 14};
    const struct outcome outcome = launch_and_pass((struct launch){
        .arguments = WORDS(FRAMES, "15", "9"),
        .environment = WORDS("KOTORGL_DUMP_FRAMES=2, 4-5,every:7,key", "KOTORGL_TRACE=dumped"),
    });
    const char *trace = dump_text(outcome, "trace.txt");

    /* The key is held for three frames. */
    cr_assert_str_eq(dump_listing(outcome, ""),
                     "frame-000002 frame-000004 frame-000005 "
                     "frame-000007 frame-000010 frame-000014 trace.txt ");
    for (size_t i = 0; i < sizeof chosen / sizeof *chosen; i++)
        cr_expect_eq(draws_in_frame(outcome, chosen[i]), (size_t)chosen[i]);
    cr_expect_eq(occurrences(trace, "\n# frame "), 6);
    cr_expect_eq(occurrences(trace, "\nglBegin("), 2 + 4 + 5 + 7 + 10 + 14);
}

Test(dumps, a_bad_choice_of_frames_gets_one_warning)
{
    const struct outcome outcome = launch_and_pass((struct launch){
        .arguments = WORDS(FRAMES, "2"), .environment = WORDS("KOTORGL_DUMP_FRAMES=1,3-2")});

    cr_expect_eq(occurrences(outcome.log, "warn:"), 1, "%s", outcome.log);
    EXPECT_TEXT(outcome.log, "warn: dump_frames cannot be \"1,3-2\"; it takes numbers");
    cr_expect_str_empty(dump_listing(outcome, ""));
}

static off_t total_size;

static int add_size(const char *path, const struct stat *status, int kind)
{
    (void)path;
    total_size += kind == FTW_F ? status->st_size : 0;
    return 0;
}

Test(dumps, at_the_limit_dumping_stops_with_whole_lines_and_the_program_goes_on)
{
    const struct outcome outcome = launch_and_pass((struct launch){
        .arguments = WORDS(FRAMES, "40"),
        .environment = WORDS(EVERY_INSTRUMENT, "KOTORGL_DUMP_FRAMES=every:1",
                             "KOTORGL_DUMP_LIMIT=1", "KOTORGL_CENSUS=15"),
    });
    const int finished = occurrences(outcome.log, "info: dumped frame-");

    cr_expect_eq(occurrences(outcome.log, "warn:"), 1, "%s", outcome.log);
    EXPECT_TEXT(outcome.log, "warn: dumping stops: this run has reached dump_limit, 1 MiB\n");
    cr_expect_eq(occurrences(outcome.log, "census: counts so far"), 2);
    EXPECT_TEXT(outcome.log, "census: counts so far, after 30 frames\ncensus: draws: 465\n");
    EXPECT_TEXT(outcome.log, "census: final counts, after 40 frames\ncensus: draws: 820\n");
    cr_assert_eq(ftw(dump_path(outcome, ""), add_size, 4), 0);
    cr_expect(total_size > 1000000 && total_size <= 1 << 20, "%ld bytes", total_size);
    cr_assert_gt(finished, 5);
    cr_expect_eq(draws_in_frame(outcome, finished), (size_t)finished);
    if (access(dump_path(outcome, text("frame-%06d/draws.jsonl", finished + 1)), F_OK) == 0)
        cr_expect_leq(draws_in_frame(outcome, finished + 1), (size_t)finished + 1);
}

Test(dumps, on_a_full_disk_dumping_stops_and_the_program_goes_on)
{
    struct outcome outcome = {.directory = make_directory()};

    cr_assert_eq(mkdir(dump_path(outcome, ""), 0700), 0);
    cr_assert_eq(mkdir(dump_path(outcome, "frame-000002"), 0700), 0);
    cr_assert_eq(symlink("/dev/full", dump_path(outcome, "frame-000002/draws.jsonl")), 0);
    outcome = launch_and_pass((struct launch){
        .directory = outcome.directory,
        .arguments = WORDS(FRAMES, "4"),
        .environment = WORDS("KOTORGL_DUMP_FRAMES=every:1"),
    });

    cr_expect_eq(occurrences(outcome.log, "warn:"), 1, "%s", outcome.log);
    EXPECT_TEXT(outcome.log,
                "dumping stops: cannot write into \"kotorgl-dumps\" (the disk is full");
    cr_expect_str_eq(dump_listing(outcome, ""), "frame-000001 frame-000002 ");
    cr_expect_eq(draws_in_frame(outcome, 1), 1);
}

Test(dumps, a_crash_leaves_the_draws_before_it_and_the_call_that_caused_it)
{
    const struct outcome outcome = launch((struct launch){
        .arguments = WORDS("crash_in_the_first_frame"),
        .environment = WORDS("KOTORGL_DUMP_FRAMES=1", "KOTORGL_TRACE=on"),
    });

    cr_assert_neq(outcome.status, 0);
    cr_expect_eq(draws_in_frame(outcome, 1), 2);
    cr_expect_str_eq(strrchr(dump_text(outcome, "trace.txt"), '\n'), "\nglLoadMatrixf(0x10)");
}
