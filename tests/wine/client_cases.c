/* One test on each road for every CASE in tests/clients. */
#include "harness.h"

#include <string.h>

enum { MAX_OPTIONS = 16 };

static void run_case(enum road road, const char *name, const char *options)
{
    const char *environment[MAX_OPTIONS + 1] = {0};
    struct launch description = {.road = road, .arguments = WORDS(name)};
    size_t count = 0;

    for (char *word = strtok(text("%s", options), " "); word; word = strtok(NULL, " ")) {
        for (char *comma = strchr(word, ','); comma; comma = strchr(comma, ','))
            *comma = ' ';
        cr_assert_lt(count, MAX_OPTIONS);
        if (!strncmp(word, "EXE=", 4))
            description.name = word + 4;
        else
            environment[count++] = word;
    }
    description.environment = environment;
    struct outcome outcome = launch_and_pass(description);
    cr_assert_not_null(strstr(outcome.output, " checks, 0 failed"), "%s", outcome.output);
}

#define CLIENT_CASE(suite, name, options) \
    TEST_ON_BOTH_ROADS(suite, name)       \
    {                                     \
        run_case(road, #name, options);   \
    }
#include "cases.gen.h"
