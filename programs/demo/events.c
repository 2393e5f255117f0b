#include "events.h"

#include <stdarg.h>
#include <stdio.h>

#include "options.h"

void print_event(const char *format, ...)
{
    char line[128];
    va_list arguments;

    if (!options.events)
        return;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    printf("event: %s\n", line);
    fflush(stdout);
}
