/* kotorgl.log: one line for each message, written at once so that a crash loses none. */
#pragma once

#include "base/util.h"

/* The census has a setting of its own, so its lines are written at any level. */
enum log_level { LOG_ERROR, LOG_WARN, LOG_INFO, LOG_DEBUG, LOG_CENSUS };

/* Beside the game, or in the temporary folder if the game's is read-only. */
void log_open(void);
void log_set_level(enum log_level level);
__attribute__((format(printf, 2, 3))) void log_line(enum log_level level, const char *format, ...);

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

/* Adds a word, after a comma if it is not the first. */
void append_to_list(struct narrow_text *list, const char *word);
