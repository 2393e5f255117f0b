#include "display/modes.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "display/jobs.h"
#include "display/safe_mode.h"

#define MODE_FIELDS (DM_BITSPERPEL | DM_PELSWIDTH | DM_PELSHEIGHT | DM_DISPLAYFREQUENCY)

enum { USUAL_DEPTH = 32, USUAL_RATE = 60, MAX_SIDE = 16384, MAX_MODES = 4096 };

/* KOTOR plays its movies in the first, and itself in no others than the rest. */
static const SIZE usual_sizes[] = {{640, 480},  {800, 600},   {1024, 768},
                                   {1280, 960}, {1280, 1024}, {1600, 1200}};

static struct {
    __typeof__(EnumDisplaySettingsA) *enumerate;
    __typeof__(ChangeDisplaySettingsA) *change;
} original;

/* Made once, since the game keeps indices into it. */
static struct display_mode list[MAX_MODES];
static size_t list_length;

static SRWLOCK lock = SRWLOCK_INIT;
static struct display_mode current;
static _Atomic DWORD setting_thread;

static struct display_mode current_mode(void)
{
    AcquireSRWLockShared(&lock);
    const struct display_mode mode = current;
    ReleaseSRWLockShared(&lock);
    return mode;
}

bool full_screen_mode(SIZE *size)
{
    const struct display_mode mode = current_mode();

    *size = (SIZE){mode.width, mode.height};
    return mode.width;
}

bool this_thread_set_mode(void)
{
    return setting_thread == GetCurrentThreadId();
}

static bool has_sound_size(struct display_mode mode)
{
    return mode.width > 0 && mode.width <= MAX_SIDE && mode.height > 0 && mode.height <= MAX_SIDE;
}

static void add(struct display_mode mode)
{
    for (size_t i = 0; i < list_length; i++) {
        if (!memcmp(&list[i], &mode, sizeof mode))
            return;
    }
    if (has_sound_size(mode) && list_length < MAX_MODES)
        list[list_length++] = mode;
}

/* The game passes over any rate above the one that it wants, which is mostly 60. */
static void add_with_usual_rate(struct display_mode mode)
{
    add(mode);
    mode.rate = USUAL_RATE;
    add(mode);
}

static int compare_modes(const void *first, const void *second)
{
    const struct display_mode *a = first, *b = second;

    return a->depth != b->depth     ? a->depth - b->depth
           : a->width != b->width   ? a->width - b->width
           : a->height != b->height ? a->height - b->height
                                    : a->rate - b->rate;
}

static BOOL CALLBACK make_list(INIT_ONCE *once, void *argument, void **result)
{
    const SIZE screen = screen_size();
    DEVMODEA listed = {.dmSize = sizeof listed};

    (void)once, (void)argument, (void)result;
    add((struct display_mode){USUAL_DEPTH, screen.cx, screen.cy, USUAL_RATE});
    for (size_t i = 0; i < COUNT_OF(usual_sizes); i++)
        add((struct display_mode){USUAL_DEPTH, usual_sizes[i].cx, usual_sizes[i].cy, USUAL_RATE});
    if (display_game)
        add_with_usual_rate(display_game->configured_mode());
    for (DWORD i = 0; i < MAX_MODES && original.enumerate(NULL, i, &listed); i++)
        add_with_usual_rate((struct display_mode){listed.dmBitsPerPel, listed.dmPelsWidth,
                                                  listed.dmPelsHeight, listed.dmDisplayFrequency});
    qsort(list, list_length, sizeof *list, compare_modes);
    return TRUE;
}

/* Like the system, it writes no further than the oldest form of the structure goes. */
static BOOL describe(struct display_mode mode, DEVMODEA *description)
{
    const DEVMODEA filled = {.dmSpecVersion = DM_SPECVERSION,
                             .dmDriverVersion = DM_SPECVERSION,
                             .dmSize = offsetof(DEVMODEA, dmICMMethod),
                             .dmFields = MODE_FIELDS | DM_DISPLAYFLAGS,
                             .dmBitsPerPel = mode.depth,
                             .dmPelsWidth = mode.width,
                             .dmPelsHeight = mode.height,
                             .dmDisplayFrequency = mode.rate};

    memcpy(description, &filled, filled.dmSize);
    return TRUE;
}

static BOOL WINAPI enumerate(const char *device, DWORD index, DEVMODEA *description)
{
    static INIT_ONCE once = INIT_ONCE_STATIC_INIT;

    if (device || !description || !(display_jobs() & JOB_MODES) || index == ENUM_REGISTRY_SETTINGS)
        return original.enumerate(device, index, description);
    if (index == ENUM_CURRENT_SETTINGS) {
        const struct display_mode mode = current_mode();
        return mode.width ? describe(mode, description)
                          : original.enumerate(device, index, description);
    }
    InitOnceExecuteOnce(&once, make_list, NULL, NULL);
    return index < list_length && describe(list[index], description);
}

/* What a request leaves out stays as it is. */
static struct display_mode requested_mode(const DEVMODEA *request)
{
    const SIZE screen = screen_size();
    struct display_mode mode = current_mode();

    if (!mode.width)
        mode = (struct display_mode){USUAL_DEPTH, screen.cx, screen.cy, USUAL_RATE};
    if (request->dmFields & DM_BITSPERPEL && request->dmBitsPerPel)
        mode.depth = request->dmBitsPerPel;
    if (request->dmFields & DM_PELSWIDTH && request->dmPelsWidth)
        mode.width = request->dmPelsWidth;
    if (request->dmFields & DM_PELSHEIGHT && request->dmPelsHeight)
        mode.height = request->dmPelsHeight;
    if (request->dmFields & DM_DISPLAYFREQUENCY && request->dmDisplayFrequency)
        mode.rate = request->dmDisplayFrequency;
    return mode;
}

/* Where a mod has the job, the system makes the change, and it is only noted here. */
static LONG WINAPI change(DEVMODEA *request, DWORD flags)
{
    const unsigned jobs = display_jobs();

    if (!jobs) {
        /* The repairs could still be the cause of a crash. */
        if (request && !(flags & (CDS_TEST | CDS_NORESET)))
            safe_mode_begin_start();
        return original.change(request, flags);
    }
    const struct display_mode mode = request ? requested_mode(request) : (struct display_mode){0};
    const LONG result = !(jobs & JOB_MODES)                ? original.change(request, flags)
                        : !request || has_sound_size(mode) ? DISP_CHANGE_SUCCESSFUL
                                                           : DISP_CHANGE_BADMODE;
    if (result != DISP_CHANGE_SUCCESSFUL || flags & (CDS_TEST | CDS_NORESET))
        return result;

    if (request) {
        safe_mode_begin_start();
        setting_thread = GetCurrentThreadId();
    }
    log_line(LOG_DEBUG, "the program sets the mode %dx%d", mode.width, mode.height);
    AcquireSRWLockExclusive(&lock);
    current = mode;
    ReleaseSRWLockExclusive(&lock);
    return result;
}

const struct import_hook mode_hooks[] = {
    {"user32.dll", "EnumDisplaySettingsA", enumerate, &original.enumerate},
    {"user32.dll", "ChangeDisplaySettingsA", change, &original.change},
    {0},
};
