/* The differential test: both roads have to agree with a judge on every seed. The method is in
 * docs/internals/differential.md. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "differential_traces.h"

enum { JUDGES_RERUNS = 4, SEEDS_PER_ROUND = 40 };
/* If more than one seed in this many is set aside, the judge is no good. */
enum { SEEDS_PER_SPARE = 10 };

static const struct trial ordinary = {.name = "ordinary"};
static const struct trial shaders = {.name = "shaders", .has_shaders = true};
static const struct trial kotor = {.name = "kotor", .has_shaders = true, .is_kotor = true};
static const struct trial scaled = {.name = "scaled", .has_shaders = true, .is_scaled = true};
static const struct trial overlay = {.name = "overlay", .has_overlay = true};

static struct {
    size_t agreed, set_aside, failed;
} tally;

/* Only in a soak. The seeds that CI runs are known to agree. */
static bool takes_second_opinions;

static void set_aside(const struct trial *trial, const struct plan *plan, const char *reason)
{
    fprintf(stderr, "%s seed %u is set aside, since %s %s\n", trial->name, plan->seed,
            side_name(trial, SIDE_JUDGE), reason);
    tally.set_aside++;
}

/* Mesa crashes or hangs on some sequences. Those have nothing to be compared with, and go. The slow
 * judge has no such excuse, since the fault may be the layer's. */
static struct traces run_judge(const struct trial *trial, struct plan *plans, size_t *count)
{
    for (size_t spare = *count / SEEDS_PER_SPARE;; spare--) {
        struct traces traces = run_plans(trial, SIDE_JUDGE, plans, *count, 0);
        if (!traces.outcome.status)
            return traces;

        const size_t failed = traces.whole_count;
        cr_assert(spare && failed < *count && !trial->has_shaders,
                  "%s fails on %s seed %u, with status %d:\n%s", side_name(trial, SIDE_JUDGE),
                  trial->name, plans->seed + (uint32_t)failed, traces.outcome.status,
                  traces.outcome.output);
        set_aside(trial, &plans[failed], "fails on it");
        memmove(&plans[failed], &plans[failed + 1], (--*count - failed) * sizeof *plans);
        free(traces.bytes);
    }
}

/* Where Mesa reads memory that it has not written, the result depends on what lay there. So each
 * run has other rubbish in it. */
static bool judge_is_steady(const struct trial *trial, const struct plan *plan, const char *first)
{
    bool is_steady = true;

    for (int rerun = 0; is_steady && rerun < JUDGES_RERUNS; rerun++) {
        struct traces again = run_plans(trial, SIDE_JUDGE, plan, 1, rerun * 0x41);
        is_steady = !traces_differ(first, again.of[0]);
        free(again.bytes);
    }
    return is_steady;
}

/* Softpipe rounds blended pixels whenever it flushes, as it does for an upload to a texture that it
 * happens to have bound. A fault of the layer's would show on another driver too. */
static bool agrees_on_llvmpipe(struct trial trial, enum side side, const struct plan *plan)
{
    if (!takes_second_opinions || !trial.driver || strcmp(trial.driver, "softpipe") != 0)
        return false;
    trial.driver = "llvmpipe";

    struct traces expected = run_plans(&trial, SIDE_JUDGE, plan, 1, 0);
    struct traces actual = run_plans(&trial, side, plan, 1, 0);
    const bool agrees = expected.whole_count && !traces_differ(expected.of[0], actual.of[0]);
    free(expected.bytes);
    free(actual.bytes);
    return agrees;
}

static void judge_difference(const struct trial *trial, enum side side, const struct plan *plan,
                             const char *expected, bool is_whole)
{
    if (!judge_is_steady(trial, plan, expected)) {
        set_aside(trial, plan, "disagrees with itself");
    } else if (is_whole && agrees_on_llvmpipe(*trial, side, plan)) {
        set_aside(trial, plan, "differs from the layer on softpipe, but not on llvmpipe");
    } else {
        report_difference(trial, side, *plan);
        tally.failed++;
    }
}

/* After a crash it goes on with the next plan. */
static void compare_side(const struct trial *trial, enum side side, const struct plan *plans,
                         size_t count, const struct traces *expected, bool *has_differed)
{
    for (size_t first = 0; first < count;) {
        struct traces actual = run_plans(trial, side, plans + first, count - first, 0);
        const size_t whole_end = first + actual.whole_count;

        for (size_t i = first; i < count && i <= whole_end; i++) {
            if (has_differed[i] || !traces_differ(expected->of[i], actual.of[i - first]))
                continue;
            judge_difference(trial, side, &plans[i], expected->of[i], i < whole_end);
            has_differed[i] = true;
        }
        cr_assert(whole_end < count || !actual.outcome.status, "%s", actual.outcome.output);
        free(actual.bytes);
        first = whole_end + 1;
    }
}

static void compare_seeds(struct trial trial, const char *driver, uint32_t first_seed, size_t count)
{
    struct plan plans[MAX_PLANS] = {0};
    bool has_differed[MAX_PLANS] = {0};

    trial.driver = driver;
    for (size_t i = 0; i < count; i++) {
        plans[i].seed = first_seed + i;
        memset(plans[i].steps, '1', SEQUENCE_STEPS);
    }
    struct traces expected = run_judge(&trial, plans, &count);
    if (trial.has_shaders)
        cr_assert_not_null(strstr(expected.outcome.log, "fast paths, because of glEdgeFlag"));

    compare_side(&trial, SIDE_BATCH, plans, count, &expected, has_differed);
    compare_side(&trial, SIDE_DIRECT, plans, count, &expected, has_differed);
    for (size_t i = 0; i < count; i++) {
        cr_assert_not_null(strstr(expected.of[i], RESULT_MARK));
        tally.agreed += !has_differed[i];
    }
    free(expected.bytes);
}

static bool is_clean(void)
{
    return !tally.failed && tally.set_aside * SEEDS_PER_SPARE <= tally.agreed + tally.set_aside;
}

static void check_seeds(struct trial trial, const char *driver, uint32_t first_seed, size_t count)
{
    compare_seeds(trial, driver, first_seed, count);
    cr_assert(is_clean(), "%zu differ, and %zu are set aside", tally.failed, tally.set_aside);
}

/* Nearly every draw here has new state, for which llvmpipe would compile a shader. */
Test(differential, on_ordinary_calls)
{
    check_seeds(ordinary, "softpipe", 1, 50);
}

Test(differential, with_shaders)
{
    check_seeds(shaders, "softpipe", 1, 10);
}

Test(differential, under_kotor)
{
    check_seeds(kotor, "softpipe", 11, 10);
}

Test(differential, at_a_render_scale)
{
    check_seeds(scaled, NULL, 25, 1);
}

Test(differential, beneath_the_overlay)
{
    check_seeds(overlay, "softpipe", 101, 5);
}

Test(differential, on_the_usual_driver)
{
    check_seeds(ordinary, NULL, 1001, 2);
}

static unsigned long number_from(const char *variable)
{
    const char *value = getenv(variable);

    cr_assert_not_null(value, "%s is not set", variable);
    return strtoul(value, NULL, 10);
}

static void soak_round(uint32_t first_seed, size_t count)
{
    const struct trial trials[] = {ordinary, shaders, kotor, overlay};
    const char *chosen = getenv("TRIAL"), *driver = getenv("SOAK_DRIVER");

    for (size_t i = 0; i < sizeof trials / sizeof *trials; i++) {
        if (!chosen || !*chosen || !strcmp(chosen, trials[i].name))
            compare_seeds(trials[i], driver && *driver ? driver : NULL, first_seed, count);
    }
    /* Softpipe now and then draws wrongly around the pass that each read makes here. */
    if (!chosen || !*chosen || !strcmp(chosen, scaled.name))
        compare_seeds(scaled, NULL, first_seed, chosen && *chosen ? count : 1);
}

/* "make soak" runs this, and nothing else does. */
Test(differential, soak)
{
    if (!getenv("SOAK_SECONDS"))
        cr_skip_test("only \"make soak\" runs this");

    const uint32_t first = number_from("FIRST_SEED"), count = number_from("SEEDS");
    const time_t seconds = number_from("SOAK_SECONDS"), start = time(NULL);
    uint32_t done = 0;

    takes_second_opinions = true;
    do {
        size_t now = count - done < SEEDS_PER_ROUND ? count - done : SEEDS_PER_ROUND;
        soak_round(first + done, now);
        done += now;
        fprintf(stderr,
                "seeds %u to %u, in %ld s: %zu sequences agree, %zu differ, %zu set aside\n", first,
                first + done - 1, (long)(time(NULL) - start), tally.agreed, tally.failed,
                tally.set_aside);
    } while (done < count && time(NULL) - start < seconds);

    cr_assert(is_clean() && tally.agreed, "the soak is not clean");
    fputs("the soak is clean\n", stderr);
}
