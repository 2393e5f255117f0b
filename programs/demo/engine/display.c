#include "display.h"

#include <stdlib.h>

#include "events.h"
#include "fail.h"
#include "options.h"
#include "vector.h"

enum { DEPTH = 32, COVER_WIDTH = 1600, COVER_HEIGHT = 1200 };

static const struct mode fallback = {800, 600, 60};

/* The game keeps a mode as its place in the list. */
static int current_index;
static HANDLE cover_thread;

static bool get_mode(int index, DEVMODEA *listed)
{
    *listed = (DEVMODEA){.dmSize = sizeof *listed};
    return EnumDisplaySettingsA(NULL, index, listed);
}

static struct mode mode_of(const DEVMODEA *listed)
{
    return (struct mode){listed->dmPelsWidth, listed->dmPelsHeight, listed->dmDisplayFrequency};
}

static int distance(struct mode a, struct mode b)
{
    return abs(a.width - b.width) + abs(a.height - b.height) + abs(a.rate - b.rate);
}

/* -1 if the list has no mode of 32 bits. */
static int find_nearest(struct mode wanted, struct mode *nearest)
{
    DEVMODEA listed;
    int found = -1;

    for (int i = 0; get_mode(i, &listed); i++) {
        if (listed.dmBitsPerPel == DEPTH &&
            (found < 0 || distance(mode_of(&listed), wanted) < distance(*nearest, wanted))) {
            *nearest = mode_of(&listed);
            found = i;
        }
    }
    return found;
}

static int find_exactly(struct mode wanted)
{
    struct mode nearest = {0};
    const int index = find_nearest(wanted, &nearest);
    return distance(nearest, wanted) ? -1 : index;
}

static bool passes_size_test(struct mode mode)
{
    static const SIZE sizes[] = {{800, 600}, {1024, 768}, {1280, 960}, {1280, 1024}, {1600, 1200}};
    for (int i = 0; i < COUNT(sizes); i++) {
        if (mode.width == sizes[i].cx && mode.height == sizes[i].cy)
            return true;
    }
    return options.any_size;
}

struct mode choose_mode(void)
{
    struct mode mode = {options.width, options.height, fallback.rate};

    if (!passes_size_test(mode))
        mode = fallback;
    if (find_exactly(mode) < 0 && find_nearest(fallback, &mode) < 0)
        fail(STATUS_FAILED, "the display lists no mode of %d bits", DEPTH);
    options.width = mode.width;
    options.height = mode.height;
    return mode;
}

struct mode largest_mode_within(struct mode wanted)
{
    struct mode best = {0};
    DEVMODEA listed;

    for (int i = 0; get_mode(i, &listed); i++) {
        const struct mode mode = mode_of(&listed);
        if (listed.dmBitsPerPel == DEPTH && mode.width <= wanted.width &&
            mode.height <= wanted.height && mode.rate <= wanted.rate &&
            distance(mode, wanted) < distance(best, wanted))
            best = mode;
    }
    if (!best.width)
        fail(STATUS_FAILED, "the display lists no mode within %dx%d at %d Hz", wanted.width,
             wanted.height, wanted.rate);
    return best;
}

static LONG change_mode(DWORD flags)
{
    DEVMODEA listed;

    get_mode(current_index, &listed);
    listed.dmFields = DM_PELSWIDTH | DM_PELSHEIGHT | DM_BITSPERPEL | DM_DISPLAYFREQUENCY;
    return ChangeDisplaySettingsA(&listed, flags);
}

bool enter_mode(struct mode mode)
{
    current_index = find_exactly(mode);
    if (current_index < 0 || change_mode(CDS_TEST) != DISP_CHANGE_SUCCESSFUL)
        return false;
    change_mode(CDS_FULLSCREEN);
    print_event("mode %dx%d", mode.width, mode.height);
    return true;
}

void leave_mode(void)
{
    ChangeDisplaySettingsA(NULL, 0);
}

void return_to_mode(void)
{
    change_mode(CDS_FULLSCREEN);
}

/* Its class was never registered, so there is no window, and the DC is the screen's. */
static DWORD WINAPI paint_cover(void *covered)
{
    WINDOWINFO info = {.cbSize = sizeof info};
    HWND cover = CreateWindowExA(WS_EX_TOPMOST, "Cover", "", WS_POPUP, 0, 0, COVER_WIDTH,
                                 COVER_HEIGHT, NULL, NULL, GetModuleHandleA(NULL), NULL);

    if (GetWindowInfo(covered, &info)) {
        MoveWindow(cover, info.rcClient.left, info.rcClient.top, COVER_WIDTH, COVER_HEIGHT, TRUE);
        HDC dc = GetDC(cover);
        PatBlt(dc, 0, 0, COVER_WIDTH, COVER_HEIGHT, BLACKNESS);
        ReleaseDC(cover, dc);
        print_event("covered the screen");
    }
    return 0;
}

static void enable_task_bar(bool on)
{
    EnableWindow(FindWindowA("Shell_TrayWnd", NULL), on);
}

void cover_desktop(HWND window)
{
    enable_task_bar(false);
    cover_thread = CreateThread(NULL, 0, paint_cover, window, 0, NULL);
}

void uncover_desktop(void)
{
    WaitForSingleObject(cover_thread, INFINITE);
    CloseHandle(cover_thread);
    enable_task_bar(true);
}
