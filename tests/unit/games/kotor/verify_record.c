#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <criterion/criterion.h>

#include "emulate/ati/evaluate.h"
#include "games/kotor/record/format.h"
#include "tests/common/ati_generator.h"

static struct play_record written, read_back;
static char text[MAX_PLAY_RECORD_SIZE];

static size_t write_record(size_t shader_count, uint64_t seed)
{
    struct random random = {seed};
    struct call calls[MAX_CALLS];

    written = (struct play_record){
        .layer_version = "1.2.3",
        .executable_size = 4042752,
        .executable_hash = 0x0badf00d,
        .memory = {MEMORY_EXAMINED,
                   {{REPAIR_APPLIED, 0}, {REPAIR_SITE_CHANGED, 0x12}, {REPAIR_NOT_NEEDED, 0}},
                   REPAIR_SITE_CHANGED},
        .light_code = "MOV a,\tb;\r\n\0\xff",
        .light_code_length = 13,
        .shader_count = shader_count,
        .has_more_shaders = shader_count == MAX_RECORDED_SHADERS,
    };
    for (size_t i = 0; i < shader_count; i++) {
        generate_script(&random, EVERYTHING, calls);
        written.shaders[i] = record_script(calls);
    }
    return write_play_record(&written, text);
}

/* From a block of just that size, so that the sanitizer sees a read past its end. */
static const char *problem_of(const char *bytes, size_t length)
{
    char *copy = malloc(length ? length : 1);
    const char *problem = read_play_record(memcpy(copy, bytes, length), length, &read_back).problem;
    free(copy);
    return problem;
}

static void expect_same_record(const char *bytes, size_t length)
{
    cr_assert_null(problem_of(bytes, length));
    cr_expect_arr_eq(&read_back, &written, sizeof written);
}

Test(play_record, any_shader_comes_back_as_it_was)
{
    for (uint64_t seed = 0; seed < 20; seed++)
        expect_same_record(text, write_record(MAX_RECORDED_SHADERS, seed));
}

Test(play_record, an_editors_line_endings_and_byte_order_mark_change_nothing)
{
    static char saved[2 * MAX_PLAY_RECORD_SIZE] = "\xef\xbb\xbf";
    size_t length = write_record(3, 1), saved_length = 3;

    for (size_t i = 0; i < length; i++)
        saved_length += sprintf(saved + saved_length, text[i] == '\n' ? " \r%c" : "%c", text[i]);
    expect_same_record(saved, saved_length + sprintf(saved + saved_length, "\r\n"));
    expect_same_record(text, length - 1);
}

Test(play_record, any_changed_byte_and_any_cut_is_noticed)
{
    size_t length = write_record(1, 2);

    for (size_t i = 0; i < length - 1; i++) {
        cr_assert_not_null(problem_of(text, i), "cut at %zu", i);
        text[i] ^= 1;
        cr_assert_not_null(problem_of(text, length), "changed at %zu", i);
        text[i] ^= 1;
    }
}

static size_t seal(size_t length)
{
    return length + sprintf(text + length, "end %08x\n", hash_bytes(text, length));
}

Test(play_record, a_senseless_line_is_named_and_an_unknown_one_skipped)
{
    static const char *const lines[] = {
        "sample 8921 84c0 8976",
        "shader\nsample 8929 84c0 8976",
        "shader\ncolor 8961",
        "shader\nconstant 8949 0 0 0 0",
        "executable 123456789 0",
        "memory fine",
        "repair applied2 bump lighting",
        "light-code 0x",
        "layer \033[2J",
        "shader\nalpha 1 2 3 4 5 6 7 8 9 a b c d e",
    };
    for (size_t i = 0; i < sizeof lines / sizeof lines[0]; i++) {
        size_t length = seal(sprintf(text, "kotorgl record 1\n%s\n", lines[i]));
        cr_expect_eq(read_play_record(text, length, &read_back).line,
                     strchr(lines[i], '\n') ? 3u : 2u, "%s", lines[i]);
    }
    cr_expect_null(problem_of(
        text, seal(sprintf(text, "kotorgl record 1\nnovelty 1\nrepair changed new\nchanged 1\n"))));

    size_t length = sprintf(text, "kotorgl record 1\n");
    for (int i = 0; i <= MAX_RECORDED_SHADERS; i++)
        length += sprintf(text + length, "shader\n");
    cr_expect_not_null(problem_of(text, seal(length)));
}

/* As the first release wrote it, which had seven repairs. */
Test(play_record, one_from_before_a_repair_existed_is_read_whole)
{
    static const char lines[] = "kotorgl record 1\n"
                                "executable 3db000 0badf00d\n"
                                "memory examined\n"
                                "dispatcher applied\n"
                                "repair applied bump lighting\n"
                                "repair applied fading skins\n"
                                "repair not-needed soft shadows\n"
                                "repair off normal maps\n"
                                "repair off TGA normal maps\n"
                                "repair changed grass freed twice\n"
                                "changed 004a8380\n"
                                "repair applied mipmap stall\n";
    const struct memory_findings expected = {MEMORY_EXAMINED,
                                             {{REPAIR_APPLIED, 0},
                                              {REPAIR_APPLIED, 0},
                                              {REPAIR_NOT_NEEDED, 0},
                                              {REPAIR_TURNED_OFF, 0},
                                              {REPAIR_TURNED_OFF, 0},
                                              {REPAIR_SITE_CHANGED, 2},
                                              {REPAIR_APPLIED, 0},
                                              {REPAIR_NOT_REACHED, 0}},
                                             REPAIR_APPLIED};

    cr_assert_null(problem_of(text, seal(sprintf(text, "%s", lines))));
    cr_expect_arr_eq(&read_back.memory, &expected, sizeof expected);
}

Test(play_record, whatever_is_accepted_can_be_evaluated)
{
    const size_t length = write_record(2, 3) - strlen("end 01234567\n");
    const size_t first_call = strstr(text, "\nshader\n") - text;
    struct random random = {4};
    int accepted = 0;

    for (int round = 0; round < 2000; round++) {
        size_t place = first_call + random_below(&random, length - first_call);
        char original = text[place];
        text[place] = "0123456789abcdef"[random_below(&random, 16)];
        if (!problem_of(text, seal(length))) {
            float color[4];
            accepted++;
            for (size_t i = 0; i < read_back.shader_count; i++)
                ati_evaluate(&read_back.shaders[i], &(struct ati_inputs){0}, color);
        }
        text[place] = original;
    }
    cr_expect(accepted > 100 && accepted < 1900, "%d accepted", accepted);
}
