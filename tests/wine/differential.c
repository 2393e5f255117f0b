/* Runs the random sequences of tests/clients/differential through stock Wine and through both
 * roads, and compares every result. A sequence that differs is cut down before it is shown. */
#include "harness.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "tests/common/differential.h"

enum { QUICK_SEEDS = 50, MAX_PLANS = 100, MAX_PIECES = 32, LINES_SHOWN = 150 };
enum { PLANS_PER_SPARE = 10 };

struct plan {
    uint32_t seed;
    char steps[SEQUENCE_STEPS + 1];
};

/* The traces of a row of plans. From a crash on, they are cut short or empty. */
struct traces {
    char *bytes;
    const char *of[MAX_PLANS];
    size_t whole_count;
    struct outcome outcome;
};

static const char *const road_names[] = {"the batch road", "the direct road", "stock Wine"};
static const char *driver;
static const char *directories[ROAD_STOCK + 1];

static struct traces run_plans(enum road road, const struct plan *plans, size_t count)
{
    if (!directories[road])
        directories[road] = make_directory();
    FILE *file = fopen(text("%s/" PLAN_FILE, directories[road]), "w");
    cr_assert_not_null(file);
    for (size_t i = 0; i < count; i++)
        fprintf(file, "%u %s\n", plans[i].seed, plans[i].steps);
    cr_assert_eq(fclose(file), 0);

    const char *path = text("%s/" TRACE_FILE, directories[road]);
    write_file(path, "", 0);
    struct traces traces = {
        .outcome = launch((struct launch){
            .road = road,
            .directory = directories[road],
            .arguments = WORDS("random_sequences", count == 1 ? "unbuffered" : NULL),
            .environment = WORDS(driver ? text("GALLIUM_DRIVER=%s", driver) : NULL),
            .seconds = 60 + 2 * count,
        })};
    char *rest = traces.bytes = read_file(path, NULL);
    for (size_t i = 0; i < count; i++) {
        traces.of[i] = rest;
        char *end = strstr(rest, SEQUENCE_END);
        rest = end ? end + strlen(SEQUENCE_END) : strchr(rest, 0);
        if (end)
            rest[-1] = 0;
        traces.whole_count += end != NULL;
    }
    return traces;
}

static size_t line_length(const char *line)
{
    return strchrnul(line, '\n') - line;
}

static const char *next_line(const char *line)
{
    return line + line_length(line) + (line[line_length(line)] == '\n');
}

/* Moves both to the first line that differs, if there is one. */
static bool find_difference(const char **expected, const char **actual)
{
    for (; **expected && **actual; *expected = next_line(*expected), *actual = next_line(*actual)) {
        bool is_result = !strncmp(*expected, RESULT_MARK, strlen(RESULT_MARK));
        size_t length = is_result ? line_length(*expected) : strcspn(*expected, "({\n");
        if (strncmp(*expected, *actual, length + 1) != 0)
            return true;
    }
    return **expected || **actual;
}

static bool differ(const char *expected, const char *actual)
{
    return find_difference(&expected, &actual);
}

static void find_failures(enum road road, const struct plan *plans, size_t count, bool *fails)
{
    struct traces expected = run_plans(ROAD_STOCK, plans, count);
    struct traces actual = run_plans(road, plans, count);
    for (size_t i = 0; i < count; i++)
        fails[i] = *actual.of[i] && *expected.of[i] && differ(expected.of[i], actual.of[i]);
    free(expected.bytes);
    free(actual.bytes);
}

static size_t count_steps(const struct plan *plan)
{
    size_t count = 0;
    for (size_t i = 0; i < SEQUENCE_STEPS; i++)
        count += plan->steps[i] == '1';
    return count;
}

/* Skips in one plan what is the given piece of another's steps. */
static void skip_piece(struct plan *plan, const struct plan *whole, size_t piece, size_t pieces)
{
    size_t total = count_steps(whole);
    for (size_t i = 0, rank = 0; i < SEQUENCE_STEPS; i++) {
        if (whole->steps[i] == '1' && rank++ * pieces / total == piece)
            plan->steps[i] = '0';
    }
}

/* Finds the pieces that the failure can each do without, then drops as many of them as it can. */
static bool shrink(enum road road, struct plan *plan)
{
    const struct plan whole = *plan;
    size_t steps = count_steps(plan), pieces = steps < MAX_PIECES ? steps : MAX_PIECES, count = 0;
    struct plan trials[MAX_PIECES], shorter = whole;
    bool fails[MAX_PIECES];

    for (size_t i = 0; i < pieces; i++) {
        trials[i] = whole;
        skip_piece(&trials[i], &whole, i, pieces);
    }
    find_failures(road, trials, pieces, fails);
    for (size_t i = 0; i < pieces; i++) {
        if (fails[i]) {
            skip_piece(&shorter, &whole, i, pieces);
            trials[count++] = shorter;
        }
    }
    find_failures(road, trials, count, fails);
    for (size_t i = 0; i < count; i++) {
        if (fails[i])
            *plan = trials[i];
    }
    return count_steps(plan) < steps;
}

static void report(enum road road, struct plan plan)
{
    while (shrink(road, &plan))
        continue;
    struct traces stock = run_plans(ROAD_STOCK, &plan, 1), layer = run_plans(road, &plan, 1);
    const char *expected = stock.of[0], *actual = layer.of[0];
    bool repeats = find_difference(&expected, &actual);

    const char *from = actual;
    for (int lines = 0; from > layer.of[0] && lines < LINES_SHOWN;)
        lines += *--from == '\n';
    fprintf(stderr, "%.*s", (int)(actual - from), from);
    cr_expect_fail("seed %u%s, cut down to %zu steps, whose last calls are above:\n"
                   "%s: %.*s\n%s: %.*s\n%s\nReplay it with: make -C tests/wine soak FIRST_SEED=%u "
                   "SEEDS=1 SOAK_DRIVER=%s",
                   plan.seed, repeats ? "" : " (which does not fail alone)", count_steps(&plan),
                   road_names[ROAD_STOCK], (int)line_length(expected), expected, road_names[road],
                   (int)line_length(actual), actual, layer.outcome.output, plan.seed,
                   driver ? driver : "");
}

/* Mesa crashes or hangs on some sequences. Those have nothing to be compared with, and go. */
static struct traces run_on_stock_wine(struct plan *plans, size_t *count)
{
    for (size_t spare = *count / PLANS_PER_SPARE;; spare--) {
        struct traces traces = run_plans(ROAD_STOCK, plans, *count);
        if (!traces.outcome.status)
            return traces;

        const size_t failed = traces.whole_count;
        cr_assert(spare && failed < *count, "stock Wine fails on too many seeds from %u on:\n%s",
                  plans->seed, traces.outcome.output);
        fprintf(stderr, "seed %u is left out, since stock Wine fails on it\n", plans[failed].seed);
        memmove(&plans[failed], &plans[failed + 1], (--*count - failed) * sizeof *plans);
        free(traces.bytes);
    }
}

static void compare_seeds(uint32_t first_seed, size_t count)
{
    struct plan plans[MAX_PLANS] = {0};
    bool is_reported[MAX_PLANS] = {0};
    for (size_t i = 0; i < count; i++) {
        plans[i].seed = first_seed + i;
        memset(plans[i].steps, '1', SEQUENCE_STEPS);
    }
    struct traces expected = run_on_stock_wine(plans, &count);

    for (enum road road = ROAD_BATCH; road <= ROAD_DIRECT; road++) {
        struct traces actual = run_plans(road, plans, count);
        const char *other_road = road == ROAD_BATCH ? "road: direct" : "road: batch";
        for (size_t i = 0; i < count; i++) {
            cr_assert_not_null(strstr(expected.of[i], RESULT_MARK));
            if (i > actual.whole_count || is_reported[i] || !differ(expected.of[i], actual.of[i]))
                continue;
            report(road, plans[i]);
            is_reported[i] = true;
        }
        cr_expect_eq(actual.outcome.status, 0, "%s", actual.outcome.output);
        cr_assert_str_not_empty(actual.outcome.log, "the layer was not loaded");
        cr_assert_null(strstr(actual.outcome.log, other_road), "%s", actual.outcome.log);
        free(actual.bytes);
    }
    free(expected.bytes);
}

static unsigned long number_from(const char *variable, unsigned long usual)
{
    const char *value = getenv(variable);
    return value ? strtoul(value, NULL, 10) : usual;
}

/* Nearly every draw here has new state, for which llvmpipe would compile a shader. */
Test(differential, on_many_seeds)
{
    const uint32_t first = number_from("FIRST_SEED", 1), count = number_from("SEEDS", QUICK_SEEDS);
    const time_t seconds = number_from("SOAK_SECONDS", 0), start = time(NULL);
    uint32_t done = 0;

    driver = getenv("SOAK_DRIVER") ? getenv("SOAK_DRIVER") : "softpipe";
    do {
        size_t now = count - done < MAX_PLANS ? count - done : MAX_PLANS;
        compare_seeds(first + done, now);
        done += now;
        if (seconds)
            fprintf(stderr, "seeds %u to %u are done\n", first, first + done - 1);
    } while (done < count && (!seconds || time(NULL) - start < seconds));
}

Test(differential, on_the_usual_driver)
{
    compare_seeds(1001, 2);
}
