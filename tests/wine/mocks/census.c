/* Counts the host's memory, and who sends the vertices. A vertex from kotorgl.so can be made to
 * fault. */
#include <malloc.h>
#include <sys/mman.h>

#include "mock.h"

static _Atomic int vertices_from_unixlib, vertices_from_wine;
static int vertices_until_fault;

static void fault(void)
{
    volatile char *forbidden = mmap(0, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    *forbidden = 0;
}

HOOK(ALWAYS, void, glVertex2f, float x, float y)
{
    bool from_unixlib = is_in_unixlib(__builtin_return_address(0));

    if (from_unixlib && vertices_until_fault && !--vertices_until_fault)
        fault();
    ++*(from_unixlib ? &vertices_from_unixlib : &vertices_from_wine);
    next_glVertex2f(x, y);
}

HOOK(ALWAYS, void, glHint, GLenum target, GLenum value)
{
    if (target == MOCK_FAULT_AT_VERTEX)
        vertices_until_fault = value;
    else
        next_glHint(target, value);
}

/* Free pages go back to the system, so that resident memory shows only what is kept. */
static int heap_in_use(void)
{
    malloc_trim(0);
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

HOOK(ALWAYS, void, glGetIntegerv, GLenum name, int *value)
{
    if (name == MOCK_VERTICES_FROM_UNIXLIB)
        *value = vertices_from_unixlib;
    else if (name == MOCK_VERTICES_FROM_WINE)
        *value = vertices_from_wine;
    else if (name == MOCK_HOST_HEAP_BYTES)
        *value = heap_in_use();
    else
        next_glGetIntegerv(name, value);
}
