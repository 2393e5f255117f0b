#include "util/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *message_file;

void copy_messages_to(const char *path)
{
    message_file = path;
}

static void report(const char *format, va_list arguments)
{
    int error = errno;
    FILE *outputs[] = {stderr, message_file ? fopen(message_file, "a") : NULL};
    for (size_t i = 0; i < 2 && outputs[i]; i++) {
        va_list copy;
        va_copy(copy, arguments);
        fputs("kotorgl: ", outputs[i]);
        errno = error; /* for %m */
        vfprintf(outputs[i], format, copy);
        fputc('\n', outputs[i]);
        va_end(copy);
    }
    if (outputs[1])
        fclose(outputs[1]);
}

void notice(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void fail_usage(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
    fputs("Try 'kotorgl --help'.\n", stderr);
    exit(EXIT_USAGE);
}

char *text_from_list(const char *format, va_list arguments)
{
    char *result = NULL;
    if (vasprintf(&result, format, arguments) < 0)
        fail("out of memory");
    return result;
}

char *text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *result = text_from_list(format, arguments);
    va_end(arguments);
    return result;
}

const char *after_prefix(const char *string, const char *prefix)
{
    size_t length = strlen(prefix);
    return strncmp(string, prefix, length) == 0 ? string + length : NULL;
}

const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

const char *shell_word(const char *string)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/@";
    return *string && !string[strspn(string, plain)] ? string : quoted_word(string);
}

const char *quoted_word(const char *string)
{
    char *word = allocate(4 * strlen(string) + 3), *end = stpcpy(word, "'");
    for (; *string; string++) {
        if (*string == '\'')
            end = stpcpy(end, "'\\''");
        else if (after_prefix(string, "%command%")) /* Steam replaces it even between quotes. */
            end = stpcpy(end, "%''");
        else
            *end++ = *string;
    }
    *end = '\'';
    return word;
}

const char *join_lists(const char *first, char separator, const char *second)
{
    if (!first || !*first)
        return second ? second : "";
    return second && *second ? text("%s%c%s", first, separator, second) : first;
}

void *allocate(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory)
        fail("out of memory");
    return memory;
}

void append_string(struct strings *strings, const char *string)
{
    strings->items = reallocarray(strings->items, strings->count + 1, sizeof *strings->items);
    if (!strings->items)
        fail("out of memory");
    strings->items[strings->count++] = string;
}

void add_string(struct strings *strings, const char *string)
{
    for (size_t i = 0; i < strings->count; i++) {
        if (strcmp(strings->items[i], string) == 0)
            return;
    }
    append_string(strings, string);
}

bool has_string(const char *const *strings_until_null, const char *string)
{
    while (*strings_until_null && strcmp(*strings_until_null, string) != 0)
        strings_until_null++;
    return *strings_until_null;
}

struct strings split(const char *string, const char *separators)
{
    struct strings parts = {0};
    char *rest = text("%s", string);
    for (const char *part; (part = strsep(&rest, separators));) {
        if (*part)
            append_string(&parts, part);
    }
    return parts;
}

size_t byte_order_mark_length(const char *string)
{
    return after_prefix(string, "\xef\xbb\xbf") ? 3 : 0;
}

const char *next_line(const char **rest)
{
    const char *start = *rest + strspn(*rest, "\r\n");
    size_t length = strcspn(start, "\r\n");
    *rest = start + length;
    return length ? text("%.*s", (int)length, start) : NULL;
}

const char *value_of(const char *lines, const char *key)
{
    const char *prefix = text("%s ", key);
    for (const char *line; (line = next_line(&lines));) {
        if (after_prefix(line, prefix))
            return after_prefix(line, prefix);
    }
    return NULL;
}

const char *last_line(const char *lines)
{
    const char *last = "";
    for (const char *line; (line = next_line(&lines));)
        last = line;
    return last;
}

uint64_t hash_of(const char *string)
{
    uint64_t value = 0xcbf29ce484222325;
    for (; *string; string++)
        value = (value ^ (unsigned char)*string) * 0x100000001b3;
    return value;
}
