/* The value of dump_frames. */
#include <stdio.h>
#include <string.h>

#include <criterion/criterion.h>

#include "debug/frame_choice.h"

static void expect_frames(const char *text, bool is_valid, const char *expected)
{
    struct frame_choice choice;
    char frames[100] = "";

    cr_expect_eq(frame_choice_parse(&choice, text), is_valid, "\"%s\"", text);
    for (uint32_t frame = 1; frame <= 20; frame++) {
        if (frame_choice_has(&choice, frame))
            snprintf(frames + strlen(frames), sizeof frames - strlen(frames), "%u ", frame);
    }
    snprintf(frames + strlen(frames), sizeof frames - strlen(frames), choice.on_key ? "key" : "");
    cr_expect_str_eq(frames, expected, "\"%s\" gives \"%s\"", text, frames);
}

Test(frame_choice, takes_numbers_ranges_steps_and_the_key)
{
    expect_frames("2,10-12", true, "2 10 11 12 ");
    expect_frames("every:6", true, "6 12 18 ");
    expect_frames("key", true, "key");
    expect_frames(" Every : 9 , 3 - 4,\tKEY ,", true, "3 4 9 18 key");
    expect_frames("19-4294967295", true, "19 20 ");
    expect_frames("", true, "");
    expect_frames("Off", true, "");
}

Test(frame_choice, a_bad_part_chooses_nothing)
{
    static const char *const texts[] = {
        "1,0", "5-3",  "-2",  "2-",   "every:0", "every",      "key,keys",
        "1 2", "1,,2", "1.5", "0x10", "on",      "4294967297", "99999999999999999999999",
    };
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        expect_frames(texts[i], false, "");
}
