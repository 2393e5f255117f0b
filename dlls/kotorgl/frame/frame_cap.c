#include "frame/frame_cap.h"

#include "base/log.h"
#include "base/settings.h"
#include "frame/pacer.h"
#include "state/context.h"
#include "state/quirks.h"

/* Sleep counts whole milliseconds; this counts in the units below. */
LONG WINAPI NtDelayExecution(BOOLEAN alertable, const LARGE_INTEGER *timeout);

enum { TICKS_A_SECOND = 10000000 };

static int64_t read_clock(void *unused)
{
    LARGE_INTEGER count, frequency;

    (void)unused;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (int64_t)((double)count.QuadPart * TICKS_A_SECOND / (double)frequency.QuadPart);
}

static void sleep_for(void *unused, int64_t duration)
{
    (void)unused;
    NtDelayExecution(FALSE, &(LARGE_INTEGER){.QuadPart = -duration});
}

/* When the next frame is due to begin. */
static struct context_part due_part = {.size = sizeof(int64_t)};

void frame_cap_wait(struct context *context)
{
    static const struct clock clock = {read_clock, sleep_for, NULL};
    int cap = quirks.choose_frame_cap ? quirks.choose_frame_cap(context) : settings.fps_cap;

    int64_t *due = cap > 0 ? obtain_part(context, &due_part) : NULL;
    if (!due)
        return;
    LOG_ONCE(LOG_INFO, "frame cap: %d a second", cap);
    pace_frame(due, TICKS_A_SECOND / cap, &clock);
}
