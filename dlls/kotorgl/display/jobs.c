#include "display/jobs.h"

#include "display/safe_mode.h"

const struct display_game *display_game;
bool (*display_can_scale)(SIZE screen);

SIZE screen_size(void)
{
    return (SIZE){GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
}

static BOOL CALLBACK decide(INIT_ONCE *once, void *result, void **unused)
{
    unsigned *jobs = result;

    (void)once, (void)unused;
    *jobs = ALL_JOBS & ~(display_game ? display_game->jobs_of_mods() : 0);
    if (*jobs & JOB_MODES) {
        /* The trial is the first thing that a driver could crash in. */
        safe_mode_begin_start();
        if (!display_can_scale(screen_size()))
            *jobs = 0;
        safe_mode_withdraw_start();
    }
    return TRUE;
}

unsigned display_jobs(void)
{
    static INIT_ONCE once = INIT_ONCE_STATIC_INIT;
    static unsigned jobs;

    InitOnceExecuteOnce(&once, decide, &jobs, NULL);
    return jobs;
}
