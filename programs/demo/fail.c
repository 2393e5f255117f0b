#include "fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void fail(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("kotorgl-demo: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs(status == STATUS_USAGE ? " (see --help)\n" : "\n", stderr);
    va_end(arguments);
    exit(status);
}

void *resize(void *memory, size_t size)
{
    memory = realloc(memory, size);
    if (!memory)
        fail(STATUS_FAILED, "no memory for %lu bytes", (unsigned long)size);
    return memory;
}
