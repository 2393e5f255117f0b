/* The arithmetic of the frame cap, apart from any clock. Pure C. */
#pragma once

#include <stdint.h>

struct clock {
    int64_t (*now)(void *data);
    /* May return early or late. */
    void (*sleep)(void *data, int64_t duration);
    void *data;
};

/* Waits until the time that is due, which starts as 0, and sets the next one. */
void pace_frame(int64_t *due, int64_t period, const struct clock *clock);
