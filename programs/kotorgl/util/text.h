/* Messages and strings. The command is over in milliseconds, so its strings are never freed. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { EXIT_USAGE = 2, EXIT_CANNOT_RUN = 126, EXIT_NOT_FOUND = 127 };

#define PRINTF_LIKE(position) __attribute__((format(printf, (position), (position) + 1)))

/* Each writes one message to standard error. */
PRINTF_LIKE(1) void notice(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void fail(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void fail_usage(const char *format, ...);

/* From now on, each is also appended to this file. */
void copy_messages_to(const char *path);

PRINTF_LIKE(1) __attribute__((returns_nonnull)) char *text(const char *format, ...);
__attribute__((returns_nonnull)) char *text_from_list(const char *format, va_list arguments);

/* What follows the prefix, or NULL if the string starts otherwise. */
const char *after_prefix(const char *string, const char *prefix);

/* An environment variable; NULL if it is unset or empty. */
const char *variable(const char *name);

/* The string as one word of a POSIX shell or of Steam's launch options; quoted only if need be. */
const char *shell_word(const char *string);
/* The same, always quoted. */
const char *quoted_word(const char *string);

/* Joins two lists, of which either may be NULL or empty. */
const char *join_lists(const char *first, char separator, const char *second);

/* A list of strings that ends with NULL. */
#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Filled with zeros. */
__attribute__((returns_nonnull)) void *allocate(size_t size);

struct strings {
    const char **items;
    size_t count;
};

void append_string(struct strings *strings, const char *string);
/* The same, unless it is there already. */
void add_string(struct strings *strings, const char *string);

bool has_string(const char *const *strings_until_null, const char *string);

/* The parts between any of the separators, without the empty ones. */
struct strings split(const char *string, const char *separators);

/* 3 if the string starts with UTF-8's byte order mark, else 0. */
size_t byte_order_mark_length(const char *string);

/* Returns the next line that is not empty, and moves the pointer past it. NULL at the end. */
const char *next_line(const char **text);

/* What follows "KEY " on the first line that starts so, or NULL. */
const char *value_of(const char *text, const char *key);

/* The last line that is not empty, or "". */
const char *last_line(const char *text);

/* FNV-1a, of 64 bits. */
uint64_t hash_of(const char *string);
