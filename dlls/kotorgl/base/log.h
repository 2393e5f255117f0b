/* kotorgl.log: one line for each message, written at once so that a crash loses none. */
#pragma once

#include "base/log_level.h"
#include "base/util.h"

/* Beside the game, or in the temporary folder if the game's is read-only. The last run's log is
 * kept under another name, since it may tell of a crash. */
void log_open(void);
void log_set_level(enum log_level level);
__attribute__((format(printf, 2, 3))) void log_line(unsigned level, const char *format, ...);

/* For what could happen at every frame. */
#define LOG_ONCE(level, ...)                  \
    do {                                      \
        static LONG logged;                   \
        if (!InterlockedExchange(&logged, 1)) \
            log_line((level), __VA_ARGS__);   \
    } while (0)

/* Text for a message, as UTF-8, cut short if it is long. */
struct narrow_text {
    char text[512];
};
struct narrow_text narrow(const WCHAR *text);
