#include "events.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <windows.h>

#include "options.h"

void print_event(const char *format, ...)
{
    char line[128] = "event: ";
    size_t length = strlen(line);
    va_list arguments;

    if (!options.events)
        return;
    va_start(arguments, format);
    length += vsnprintf(line + length, sizeof line - length - 1, format, arguments);
    va_end(arguments);
    /* In one piece, since the movie's thread has events too. */
    line[length++] = '\n';
    fwrite(line, 1, length, stdout);
    fflush(stdout);
}

static BOOL CALLBACK count_window(HWND window, LPARAM count)
{
    DWORD process = 0;

    GetWindowThreadProcessId(window, &process);
    *(int *)count += process == GetCurrentProcessId();
    return TRUE;
}

/* 0 where the heap pools small blocks, as Wine 11's does. A walk then sees only the pools, whose
 * number goes on growing for a while in any program. */
static int count_heap_blocks(void)
{
    PROCESS_HEAP_ENTRY block = {0};
    ULONG is_pooled = 0;
    int count = 0;

    HeapQueryInformation(GetProcessHeap(), HeapCompatibilityInformation, &is_pooled,
                         sizeof is_pooled, NULL);
    while (!is_pooled && HeapWalk(GetProcessHeap(), &block))
        count += (block.wFlags & PROCESS_HEAP_ENTRY_BUSY) != 0;
    return count;
}

void print_inventory(void)
{
    int windows = 0, gdi_objects = 0;

    EnumWindows(count_window, (LPARAM)&windows);
    /* Wine accepts a handle's index without its upper half. */
    for (uintptr_t index = 1; index <= UINT16_MAX; index++)
        gdi_objects += GetObjectType((HGDIOBJ)index) != 0;
    print_event("inventory: %d windows, %d GDI objects, %d heap blocks", windows, gdi_objects,
                count_heap_blocks());
}
