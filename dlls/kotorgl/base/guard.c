/* GCC has no __try, so this puts a frame on the thread's chain of exception handlers by hand. */
#include "base/guard.h"

#include "base/util.h"

struct guard {
    struct guard *outer;
    EXCEPTION_DISPOSITION (*handler)(const EXCEPTION_RECORD *, struct guard *);
    void *jump[5];
};

static EXCEPTION_DISPOSITION leave_on_fault(const EXCEPTION_RECORD *exception, struct guard *guard)
{
    if (exception->ExceptionCode == EXCEPTION_ACCESS_VIOLATION && !exception->ExceptionFlags)
        __builtin_longjmp(guard->jump, 1);
    return ExceptionContinueSearch;
}

static void set_innermost(struct guard *guard)
{
    __asm__ volatile("movl %0, %%fs:0" : : "r"(guard) : "memory");
}

bool run_guarded(void (*function)(void *), void *argument)
{
    struct guard guard;

    guard.handler = leave_on_fault;
    __asm__ volatile("movl %%fs:0, %0" : "=r"(guard.outer));
    if (__builtin_setjmp(guard.jump)) {
        set_innermost(guard.outer);
        return false;
    }
    set_innermost(&guard);
    function(argument);
    set_innermost(guard.outer);
    return true;
}
