/* Counts contexts, and who sends the vertices. A vertex from kotorgl.so can be made to fault. */
#include <sys/mman.h>

#include "mock.h"

static _Atomic int vertices_from_unixlib, vertices_from_wine, live_contexts;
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

static void *count_context(void *context)
{
    live_contexts += context != 0;
    return context;
}

HOOK(ALWAYS, void *, glXCreateContext, void *display, void *visual, void *share, int direct)
{
    return count_context(next_glXCreateContext(display, visual, share, direct));
}

HOOK(ALWAYS, void *, glXCreateNewContext, void *display, void *config, int type, void *share,
     int direct)
{
    return count_context(next_glXCreateNewContext(display, config, type, share, direct));
}

HOOK(ALWAYS, void *, glXCreateContextAttribsARB, void *display, void *config, void *share,
     int direct, const int *attributes)
{
    return count_context(
        next_glXCreateContextAttribsARB(display, config, share, direct, attributes));
}

HOOK(ALWAYS, void, glXDestroyContext, void *display, void *context)
{
    live_contexts--;
    next_glXDestroyContext(display, context);
}

HOOK(ALWAYS, void, glHint, GLenum target, GLenum value)
{
    if (target == MOCK_FAULT_AT_VERTEX)
        vertices_until_fault = value;
    else
        next_glHint(target, value);
}

HOOK(ALWAYS, void, glGetIntegerv, GLenum name, int *value)
{
    if (name == MOCK_VERTICES_FROM_UNIXLIB)
        *value = vertices_from_unixlib;
    else if (name == MOCK_VERTICES_FROM_WINE)
        *value = vertices_from_wine;
    else if (name == MOCK_LIVE_CONTEXTS)
        *value = live_contexts;
    else
        next_glGetIntegerv(name, value);
}
