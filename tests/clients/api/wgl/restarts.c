/* The game restarts its renderer for every movie and every change of mode. Needs the mock driver,
 * which counts contexts. */
#define PSAPI_VERSION 2
#include <stdio.h>
#include <stdlib.h>

#include "small_frame.h"
#include "tests/clients/base/heap.h"
#include "tests/wine/mocks/controls.h"

#include <psapi.h>

enum { WARM_UP = 4, TEXTURE_COUNT = 30, HIGHEST_NAME = 256 };
/* With no layer, the host's heap moves by up to 90 KiB over 20 restarts. */
enum { HEAP_NOISE = 256 * 1024 };

struct census {
    int contexts, objects, objects_after_tear_down, windows, gdi_objects, blocks, host_heap_bytes;
    long resident_kib;
};

static BOOL CALLBACK count_window(HWND window, LPARAM count)
{
    (void)window;
    ++*(int *)count;
    return TRUE;
}

/* Wine's GetGuiResources is a stub, so every slot of the handle table is tried. */
static int count_gdi_objects(void)
{
    int count = 0;
    for (uintptr_t slot = 1; slot <= 0xffff; slot++)
        count += GetObjectType((HGDIOBJ)slot) != 0;
    return count;
}

static void count_process_resources(struct census *census)
{
    PROCESS_MEMORY_COUNTERS memory = {0};

    struct window window = open_window();
    census->host_heap_bytes = get_integer(MOCK_HOST_HEAP_BYTES);
    close_window(&window);
    pump_messages();

    EnumThreadWindows(GetCurrentThreadId(), count_window, (LPARAM)&census->windows);
    census->gdi_objects = count_gdi_objects();
    census->blocks = live_layer_blocks();
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    census->resident_kib = memory.WorkingSetSize / 1024;
}

static struct census restart(bool with_effects)
{
    static const int sizes[] = {512, 512, 64, 128, 256, 512, 256, 256, 128};
    struct effect effects[COUNT_OF(sizes)];
    size_t effect_count = with_effects ? COUNT_OF(sizes) : 0;
    struct window window = open_window();
    struct census census = {0};

    for (int i = 0; i < TEXTURE_COUNT; i++)
        make_texture(GL_TEXTURE_2D, quarter_colors[i % 4]);
    for (size_t i = 0; i < effect_count; i++)
        effects[i] = create_effect(&window, sizes[i]);
    set_uneven_ramp();
    paint_picture(&window);
    for (size_t i = 0; i < effect_count; i++)
        apply_effect(&window, &effects[i]);
    SwapBuffers(window.dc);
    CHECK_PICTURE(&window, ON_SCREEN | (with_effects ? INVERTED | RAMPED : 0));
    census.objects = count_driver_objects_up_to(HIGHEST_NAME);

    for (size_t i = 0; i < effect_count; i++)
        destroy_effect(&window, &effects[i]);
    census.objects_after_tear_down = count_driver_objects_up_to(HIGHEST_NAME);
    census.contexts = get_integer(MOCK_LIVE_CONTEXTS);
    CHECK_ERROR(GL_NO_ERROR);
    ReleaseDC(window.handle, window.dc);
    close_window(&window);
    pump_messages();
    return census;
}

static struct census restart_and_count(int times, bool with_effects, int *total)
{
    struct census census = {0};

    for (int i = 0; i < times; i++, ++*total)
        census = restart(with_effects);
    count_process_resources(&census);
    printf("after %3d restarts: contexts %d, GL objects %d (%d after tear-down), windows %d, "
           "GDI objects %d, heap blocks %d, host heap %d KiB, resident %ld KiB\n",
           *total, census.contexts, census.objects, census.objects_after_tear_down, census.windows,
           census.gdi_objects, census.blocks, census.host_heap_bytes / 1024, census.resident_kib);
    fflush(stdout);
    return census;
}

/* The argument is the count. Stock Wine, for comparison, restarts without effects. */
MANUAL_CASE(restarts_leave_nothing_behind)
{
    enum { STAGES = 4 };
    bool has_layer = GetModuleHandleA("kotorgl.dll");
    int count = strtol(case_arguments[0], NULL, 10), total = 0;

    enter_virtual_desktop();
    if (has_layer)
        watch_layer_heap();
    struct census first = restart_and_count(WARM_UP, has_layer, &total);
    CHECK(first.contexts > 0 && first.objects >= TEXTURE_COUNT && first.gdi_objects > 0);
    for (int stage = 0; stage < STAGES; stage++) {
        struct census later = restart_and_count(count / STAGES, has_layer, &total);
        CHECK_EQUAL(later.contexts, first.contexts);
        CHECK_EQUAL(later.objects, first.objects);
        CHECK_EQUAL(later.objects_after_tear_down, first.objects_after_tear_down);
        CHECK_EQUAL(later.windows, first.windows);
        CHECK_EQUAL(later.gdi_objects, first.gdi_objects);
        CHECK_EQUAL(later.blocks, first.blocks);
        CHECK(later.host_heap_bytes < first.host_heap_bytes + HEAP_NOISE);
    }
}

/* A share group that lives on takes nothing with it, so here every object must be deleted. */
CASE(contexts_that_come_and_go_leave_no_objects_in_their_share_group)
{
    struct window window = open_window();

    for (int round = 0; round < 4; round++) {
        HGLRC context = add_context(&window, window.context);
        check_whole_frame(&window);
        CHECK(count_driver_objects_up_to(HIGHEST_NAME) > 0);
        if (round % 2)
            wglMakeCurrent(window.dc, window.context);
        CHECK(wglDeleteContext(context));
        wglMakeCurrent(window.dc, window.context);
        CHECK_EQUAL(count_driver_objects_up_to(HIGHEST_NAME), 0);
    }
}
