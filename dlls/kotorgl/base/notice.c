#include "base/notice.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_WAITING = 8 };

static struct {
    SRWLOCK lock;
    struct notice_line lines[MOST_WAITING];
    _Atomic unsigned count;
} waiting = {.lock = SRWLOCK_INIT};

void notice_post(const char *format, ...)
{
    struct notice_line line;
    va_list arguments;
    unsigned index = 0;

    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);

    AcquireSRWLockExclusive(&waiting.lock);
    while (index < waiting.count && strcmp(waiting.lines[index].text, line.text) != 0)
        index++;
    if (index == waiting.count && index < MOST_WAITING)
        waiting.lines[waiting.count++] = line;
    ReleaseSRWLockExclusive(&waiting.lock);
}

bool notice_take(struct notice_line *line)
{
    if (!waiting.count)
        return false;

    AcquireSRWLockExclusive(&waiting.lock);
    const bool has_line = waiting.count;
    if (has_line) {
        *line = waiting.lines[0];
        memmove(waiting.lines, waiting.lines + 1, --waiting.count * sizeof *line);
    }
    ReleaseSRWLockExclusive(&waiting.lock);
    return has_line;
}
