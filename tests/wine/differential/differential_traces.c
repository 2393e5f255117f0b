#include "differential_traces.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PIECES = 32, LINES_SHOWN = 150, CLOSING_LINES_SHOWN = 6 };

static enum road road_of(const struct trial *trial, enum side side)
{
    if (side == SIDE_JUDGE)
        return trial->has_shaders ? ROAD_DIRECT : ROAD_STOCK;
    return side == SIDE_BATCH ? ROAD_BATCH : ROAD_DIRECT;
}

const char *side_name(const struct trial *trial, enum side side)
{
    if (side == SIDE_JUDGE)
        return trial->has_shaders ? "the slow judge" : "stock Wine";
    return side == SIDE_BATCH ? "the batch road" : "the direct road";
}

/* One for each road, since only some may have the layer in them. */
static const char *directory_of(enum road road)
{
    static const char *directories[ROAD_STOCK + 1];

    if (!directories[road])
        directories[road] = make_directory();
    return directories[road];
}

static void write_plans(const char *directory, const struct plan *plans, size_t count)
{
    FILE *file = fopen(text("%s/" PLAN_FILE, directory), "w");

    cr_assert_not_null(file);
    for (size_t i = 0; i < count; i++)
        fprintf(file, "%u %s\n", plans[i].seed, plans[i].steps);
    cr_assert_eq(fclose(file), 0);
}

/* Two runs that went the same way would agree on anything. */
static void check_log(const struct trial *trial, enum side side, const struct outcome *outcome)
{
    const char *log = outcome->log;
    const char *other_road = side == SIDE_BATCH ? "road: direct" : "road: batch";

    cr_assert_str_not_empty(log, "the layer was not loaded");
    cr_assert_eq(strstr(log, "the picture: ") != NULL, trial->is_scaled, "%s", log);
    cr_assert_null(strstr(log, other_road), "%s%s", log, outcome->output);
    cr_assert_not_null(strstr(log, trial->is_kotor ? "profile: kotor" : "profile: generic"), "%s",
                       log);
}

struct traces run_plans(const struct trial *trial, enum side side, const struct plan *plans,
                        size_t count, int filler)
{
    const enum road road = road_of(trial, side);
    const char *path = text("%s/" TRACE_FILE, directory_of(road));
    /* Softpipe has LLVM compile the vertex shaders for feedback, and 64-bit LLVM 15 can crash. */
    const bool is_softpipe = trial->driver && !strcmp(trial->driver, "softpipe");

    write_plans(directory_of(road), plans, count);
    write_file(path, "", 0);
    struct traces traces = {
        .outcome = launch((struct launch){
            .road = road,
            .directory = directory_of(road),
            .arguments =
                WORDS("random_sequences", side == SIDE_JUDGE ? AS_JUDGE : "-",
                      trial->has_shaders ? WITH_SHADERS : "-", trial->is_kotor ? UNDER_KOTOR : "-",
                      trial->has_overlay ? WITH_OVERLAY : "-", count == 1 ? UNBUFFERED : "-"),
            .environment = WORDS(
                trial->is_kotor ? "KOTORGL_PROFILE=kotor" : "KOTORGL_PROFILE=generic",
                "KOTORGL_FPS_CAP=0", text("KOTORGL_RENDER_SCALE=%d", trial->is_scaled ? 200 : 100),
                trial->has_overlay && side != SIDE_JUDGE ? "KOTORGL_HUD=full" : "KOTORGL_HUD",
                text("MALLOC_PERTURB_=%d", filler), text("DRAW_USE_LLVM=%d", !is_softpipe),
                trial->driver ? text("GALLIUM_DRIVER=%s", trial->driver) : NULL),
            .seconds = 60 + 20 * count,
        })};
    if (road != ROAD_STOCK)
        check_log(trial, side, &traces.outcome);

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

bool traces_differ(const char *expected, const char *actual)
{
    return find_difference(&expected, &actual);
}

static void find_failures(const struct trial *trial, enum side side, const struct plan *plans,
                          size_t count, bool *fails)
{
    struct traces expected = run_plans(trial, SIDE_JUDGE, plans, count, 0);
    struct traces actual = run_plans(trial, side, plans, count, 0);
    for (size_t i = 0; i < count; i++)
        fails[i] = *actual.of[i] && *expected.of[i] && traces_differ(expected.of[i], actual.of[i]);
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
static bool shrink(const struct trial *trial, enum side side, struct plan *plan)
{
    const struct plan whole = *plan;
    size_t steps = count_steps(plan), pieces = steps < MAX_PIECES ? steps : MAX_PIECES, count = 0;
    struct plan candidates[MAX_PIECES], shorter = whole;
    bool fails[MAX_PIECES];

    for (size_t i = 0; i < pieces; i++) {
        candidates[i] = whole;
        skip_piece(&candidates[i], &whole, i, pieces);
    }
    find_failures(trial, side, candidates, pieces, fails);
    for (size_t i = 0; i < pieces; i++) {
        if (fails[i]) {
            skip_piece(&shorter, &whole, i, pieces);
            candidates[count++] = shorter;
        }
    }
    find_failures(trial, side, candidates, count, fails);
    for (size_t i = 0; i < count; i++) {
        if (fails[i])
            *plan = candidates[i];
    }
    return count_steps(plan) < steps;
}

static void show_lines_before(const char *end, const char *start, int count)
{
    const char *from = end;
    while (from > start && count)
        count -= *--from == '\n';
    fprintf(stderr, "%.*s", (int)(end - from), from);
}

void report_difference(const struct trial *trial, enum side side, struct plan plan)
{
    while (shrink(trial, side, &plan))
        continue;
    struct traces judge = run_plans(trial, SIDE_JUDGE, &plan, 1, 0);
    struct traces layer = run_plans(trial, side, &plan, 1, 0);
    const char *expected = judge.of[0], *actual = layer.of[0];
    bool repeats = find_difference(&expected, &actual);

    /* The queries after the last step would push the steps out of sight. */
    const char *end_of_steps = strstr(layer.of[0], "end_of_the_steps");
    if (end_of_steps && end_of_steps < actual) {
        show_lines_before(end_of_steps, layer.of[0], LINES_SHOWN);
        fputs("\n[the closing queries]", stderr);
        show_lines_before(actual, end_of_steps, CLOSING_LINES_SHOWN);
    } else {
        show_lines_before(actual, layer.of[0], LINES_SHOWN);
    }
    cr_expect_fail("seed %u%s, cut down to %zu steps, whose last calls are above:\n"
                   "%s: %.*s\n%s: %.*s\n%s\nReplay it with: make -C tests/wine soak FIRST_SEED=%u "
                   "SEEDS=1 TRIAL=%s SOAK_DRIVER=%s",
                   plan.seed, repeats ? "" : " (which does not fail alone)", count_steps(&plan),
                   side_name(trial, SIDE_JUDGE), (int)line_length(expected), expected,
                   side_name(trial, side), (int)line_length(actual), actual, layer.outcome.output,
                   plan.seed, trial->name, trial->driver ? trial->driver : "");
}
