#include "debug/frame_choice.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void skip_spaces(const char **at)
{
    *at += strspn(*at, " \t");
}

static bool take_word(const char **at, const char *word)
{
    size_t length = 0;

    skip_spaces(at);
    while (word[length] && tolower((unsigned char)(*at)[length]) == word[length])
        length++;
    if (word[length])
        return false;
    *at += length;
    skip_spaces(at);
    return true;
}

static bool take_number(const char **at, uint32_t *number)
{
    char *end = NULL;

    skip_spaces(at);
    if (!isdigit((unsigned char)**at))
        return false;
    unsigned long long value = strtoull(*at, &end, 10);
    *at = end;
    *number = (uint32_t)value;
    return value >= 1 && value <= UINT32_MAX;
}

static bool take_item(const char **at, struct frame_choice *choice)
{
    struct frame_run run = {.step = 1};

    if (take_word(at, "key"))
        return choice->on_key = true;
    if (take_word(at, "every")) {
        if (!take_word(at, ":") || !take_number(at, &run.step))
            return false;
        run.first = run.step;
        run.last = UINT32_MAX;
    } else if (take_number(at, &run.first)) {
        run.last = run.first;
        if (take_word(at, "-") && !take_number(at, &run.last))
            return false;
    } else {
        return false;
    }
    if (run.last < run.first || choice->run_count == MAX_FRAME_RUNS)
        return false;
    choice->runs[choice->run_count++] = run;
    return true;
}

static bool is_only(const char *text, const char *word)
{
    return take_word(&text, word) && !*text;
}

bool frame_choice_parse(struct frame_choice *choice, const char *text)
{
    *choice = (struct frame_choice){0};
    if (is_only(text, "") || is_only(text, "off") || is_only(text, "0"))
        return true;
    while (take_item(&text, choice)) {
        if (is_only(text, "") || is_only(text, ","))
            return true;
        if (!take_word(&text, ","))
            break;
    }
    *choice = (struct frame_choice){0};
    return false;
}

bool frame_choice_has(const struct frame_choice *choice, uint32_t frame)
{
    for (const struct frame_run *run = choice->runs; run < choice->runs + choice->run_count;
         run++) {
        if (frame >= run->first && frame <= run->last && (frame - run->first) % run->step == 0)
            return true;
    }
    return false;
}
