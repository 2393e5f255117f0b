/* Runs the random sequences of tests/clients/differential, compares their traces, and cuts down one
 * that differs. */
#pragma once

#include <stdint.h>

#include "harness.h"
#include "tests/common/differential.h"

enum { MAX_PLANS = 100 };

/* What the sequences hold, and so who can judge them. */
struct trial {
    const char *name;
    bool has_shaders, is_kotor, is_scaled, has_overlay;
    const char *driver; /* or NULL for the usual one */
};

enum side { SIDE_BATCH, SIDE_DIRECT, SIDE_JUDGE, SIDE_COUNT };

struct plan {
    uint32_t seed;
    char steps[SEQUENCE_STEPS + 1];
};

/* The traces of a row of plans. From a crash on, they are cut short or empty. */
struct traces {
    char *bytes; /* the caller frees it */
    const char *of[MAX_PLANS];
    size_t whole_count;
    struct outcome outcome;
};

const char *side_name(const struct trial *trial, enum side side);

/* Unless "filler" is 0, the driver's new and freed memory is filled with a pattern made from it. */
struct traces run_plans(const struct trial *trial, enum side side, const struct plan *plans,
                        size_t count, int filler);

bool traces_differ(const char *expected, const char *actual);

/* Fails the test, and shows the fewest steps that still differ. */
void report_difference(const struct trial *trial, enum side side, struct plan plan);
