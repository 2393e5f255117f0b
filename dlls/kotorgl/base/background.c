#include "base/background.h"

#include <stdatomic.h>

enum { PERIOD_MILLISECONDS = 200, IDLE_PERIODS = 25, STACK_SIZE = 256 * 1024 };
enum { LONGEST_START_MILLISECONDS = 500 };

static struct {
    struct background_task *_Atomic first;
    atomic_bool is_running, has_begun, has_seen_swap;
} background;

void background_add(struct background_task *task)
{
    task->next = background.first;
    while (!atomic_compare_exchange_weak(&background.first, &task->next, task)) {
    }
}

/* It ends by itself, so that it keeps no process alive whose own threads have ended. */
static DWORD WINAPI run_tasks(void *unused)
{
    (void)unused;
    background.has_begun = true;
    for (int idle = 0; idle < IDLE_PERIODS; idle++) {
        Sleep(PERIOD_MILLISECONDS);
        for (struct background_task *task = background.first; task; task = task->next)
            task->run(task);
        if (atomic_exchange(&background.has_seen_swap, false))
            idle = 0;
    }
    background.is_running = false;
    return 0;
}

void background_keep_alive(void)
{
    atomic_store_explicit(&background.has_seen_swap, true, memory_order_relaxed);
    if (background.is_running || atomic_exchange(&background.is_running, true))
        return;

    background.has_begun = false;
    HANDLE thread =
        CreateThread(NULL, STACK_SIZE, run_tasks, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (!thread)
        return;
    CloseHandle(thread);
    /* So that an exit right after this swap does not end a thread that Wine is still setting up.
     * The wait has a limit, since a caller that holds the loader's lock keeps it from starting. */
    for (int waited = 0; !background.has_begun && waited < LONGEST_START_MILLISECONDS; waited++)
        Sleep(1);
}
