/* Work that may crash, hang or call fail() is done in a process of its own. */
#pragma once

#include "util/text.h"

struct child {
    const char *output; /* standard output and standard error */
    const char *mishap; /* NULL after exit status 0, else such as "ended with status 1" */
};

/* The child and its process group are killed after the given time. */
struct child run_child(void (*work)(const void *argument), const void *argument, int seconds);

/* The words end with NULL. */
struct child run_program(const char *const *words, int seconds);
