#pragma once

#include <stddef.h>

enum { STATUS_FAILED = 1, STATUS_USAGE = 2 };

__attribute__((format(printf, 2, 3))) _Noreturn void fail(int status, const char *format, ...);

/* As realloc, but ends the program when there is no memory. */
__attribute__((returns_nonnull)) void *resize(void *memory, size_t size);
