/* Messages and strings. The command is over in milliseconds, so its strings are never freed. */
#pragma once

enum { EXIT_USAGE = 2, EXIT_CANNOT_RUN = 126, EXIT_NOT_FOUND = 127 };

#define PRINTF_LIKE(position) __attribute__((format(printf, (position), (position) + 1)))

/* Each writes one message to standard error. */
PRINTF_LIKE(1) void notice(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void fail(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void fail_usage(const char *format, ...);

PRINTF_LIKE(1) __attribute__((returns_nonnull)) char *text(const char *format, ...);

/* What follows the prefix, or NULL if the string starts otherwise. */
const char *after_prefix(const char *string, const char *prefix);

/* An environment variable; NULL if it is unset or empty. */
const char *variable(const char *name);
