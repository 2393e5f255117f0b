/* One lock for the lists of contexts, pixel formats and pbuffers. A thread may take it twice. */
#pragma once

#include "base/util.h"

extern CRITICAL_SECTION wgl_lock;

static inline void leave_wgl_lock(CRITICAL_SECTION **lock)
{
    LeaveCriticalSection(*lock);
}

/* Holds the lock until the enclosing block ends. */
#define HOLD_WGL_LOCK()              \
    EnterCriticalSection(&wgl_lock); \
    __attribute__((cleanup(leave_wgl_lock), unused)) CRITICAL_SECTION *held_lock = &wgl_lock

/* Sets the thread's last error, and returns FALSE. */
static inline BOOL fail(DWORD error)
{
    SetLastError(error);
    return FALSE;
}
