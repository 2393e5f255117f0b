#include <criterion/criterion.h>

#include "frame/pacer.h"

enum { PERIOD = 16000, FRAMES = 200 };

static struct {
    int64_t now, due;
    int64_t lateness;      /* of every wake-up */
    int64_t longest_sleep; /* a longer one ends early; 0 for no limit */
    unsigned readings, sleeps;
} fake = {.now = INT64_C(1) << 50};

static int64_t read_clock(void *unused)
{
    (void)unused;
    /* Time passes only in a sleep, so a spin would never end. */
    cr_assert_lt(++fake.readings, 100, "the pacer spins");
    return fake.now;
}

static void sleep_for(void *unused, int64_t duration)
{
    (void)unused;
    cr_assert(duration > 0 && duration <= PERIOD);
    fake.sleeps++;
    if (fake.longest_sleep && duration > fake.longest_sleep)
        fake.now += fake.longest_sleep;
    else
        fake.now += duration + fake.lateness;
}

/* Returns the time since the swap before. */
static int64_t frame_of(int64_t work)
{
    int64_t last_swap = fake.now;

    fake.now += work;
    fake.readings = fake.sleeps = 0;
    pace_frame(&fake.due, PERIOD, &(struct clock){read_clock, sleep_for, NULL});
    return fake.now - last_swap;
}

static void swap_once(void)
{
    cr_assert_eq(frame_of(0), 0, "the first swap waits");
}

TestSuite(pacer, .init = swap_once);

Test(pacer, uneven_work_gives_even_frames_with_one_sleep_each)
{
    for (int i = 0; i < FRAMES; i++) {
        cr_assert_eq(frame_of(i * 7919 % PERIOD), PERIOD);
        cr_assert_eq(fake.sleeps, 1);
        cr_assert_leq(fake.readings, 2);
    }
}

Test(pacer, an_early_wake_up_sleeps_again)
{
    fake.longest_sleep = 5000;
    for (int i = 0; i < FRAMES; i++) {
        cr_assert_eq(frame_of(2000), PERIOD);
        cr_assert_eq(fake.sleeps, 3);
    }
}

Test(pacer, late_wake_ups_do_not_lower_the_rate)
{
    int64_t start = fake.now;

    for (int i = 1; i <= FRAMES; i++) {
        fake.lateness = i * 7919 % (PERIOD / 8);
        frame_of(3000);
        cr_assert_eq(fake.now - start, (int64_t)i * PERIOD + fake.lateness);
    }
}

Test(pacer, a_very_late_wake_up_does_not_shorten_the_next_frame)
{
    fake.lateness = PERIOD / 2;
    cr_expect_eq(frame_of(3000), PERIOD + PERIOD / 2);
    fake.lateness = 0;
    cr_expect_eq(frame_of(3000), PERIOD);
}

Test(pacer, no_burst_follows_a_stall)
{
    for (int64_t stall = PERIOD; stall < INT64_C(1) << 40; stall += stall / 16) {
        cr_assert_eq(frame_of(stall), stall);
        cr_assert_geq(frame_of(0), PERIOD - PERIOD / 8);
        cr_assert_eq(frame_of(0), PERIOD);
    }
}

Test(pacer, slow_frames_never_wait)
{
    for (int i = 0; i < FRAMES; i++) {
        cr_assert_eq(frame_of(PERIOD + 100), PERIOD + 100);
        cr_assert_eq(fake.sleeps, 0);
    }
}

Test(pacer, a_clock_that_goes_back_causes_no_long_wait)
{
    fake.now -= INT64_C(1000) * PERIOD;
    cr_expect_leq(frame_of(0), PERIOD);
    cr_expect_eq(frame_of(0), PERIOD);
}
