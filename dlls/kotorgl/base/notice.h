/* Lines for the notice in the corner of the picture. The overlay shows them. */
#pragma once

#include "base/util.h"

struct notice_line {
    char text[300];
};

/* From any thread, and from DllMain. It writes nothing to the log; LOG_SHOWN does both. A line that
 * is waiting already is not added again, nor is one beyond the first few. */
__attribute__((format(printf, 1, 2))) void notice_post(const char *format, ...);

/* Takes the oldest line. False, at no cost, if there is none. */
bool notice_take(struct notice_line *line);
