#pragma once

#include "base/util.h"

/* TlsGetValue without the call, and without clearing the thread's last error. */
static inline void *read_thread_slot(DWORD index)
{
    enum { TEB_SLOTS = 0xe10, TEB_EXPANSION_SLOTS = 0xf94 };
    void *value;

    if (UNLIKELY(index >= TLS_MINIMUM_AVAILABLE)) {
        void **expansion;
        __asm__ volatile("movl %%fs:%c1, %0" : "=r"(expansion) : "i"(TEB_EXPANSION_SLOTS));
        return expansion ? expansion[index - TLS_MINIMUM_AVAILABLE] : NULL;
    }
    __asm__ volatile("movl %%fs:%c2(,%1,4), %0" : "=r"(value) : "r"(index), "i"(TEB_SLOTS));
    return value;
}
