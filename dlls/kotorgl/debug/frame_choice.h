/* The value of dump_frames: numbers, ranges, "every:N" and "key", with commas. Pure C. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* As many as the longest value of a setting can hold. */
enum { MAX_FRAME_RUNS = 250 };

#define FRAME_CHOICE_HELP "numbers from 1, ranges such as 10-12, every:N and key, with commas"

struct frame_choice {
    bool on_key;
    unsigned run_count;
    struct frame_run {
        uint32_t first, last, step;
    } runs[MAX_FRAME_RUNS];
};

/* Frames count from 1. An empty text, "off" and "0" choose none. So does a bad one, which returns
 * false. */
bool frame_choice_parse(struct frame_choice *choice, const char *text);

bool frame_choice_has(const struct frame_choice *choice, uint32_t frame);
