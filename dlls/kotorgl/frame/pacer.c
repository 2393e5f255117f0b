#include "frame/pacer.h"

void pace_frame(int64_t *due, int64_t period, const struct clock *clock)
{
    int64_t now = clock->now(clock->data);

    /* No frame is ever due further off than this, unless the clock has gone back. */
    if (*due - now > period)
        *due = now;
    while (now < *due) {
        clock->sleep(clock->data, *due - now);
        now = clock->now(clock->data);
    }
    /* Counting from the schedule keeps a late wake-up from lowering the rate. But time that a stall
     * has lost stays lost, since making it up would be a burst. */
    *due = (now - *due <= period / 8 ? *due : now) + period;
}
