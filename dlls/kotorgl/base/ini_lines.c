#include "base/ini_lines.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static struct bytes copy_of(const char *data, size_t size)
{
    char *copy = calloc(size + 1, 1);

    return (struct bytes){copy ? memcpy(copy, data, size) : NULL, size};
}

struct ini_text ini_decode(const char *file, size_t size)
{
    const enum encoding encoding = size < 2                       ? ENCODING_UTF8
                                   : !memcmp(file, "\xff\xfe", 2) ? ENCODING_UTF16_LITTLE
                                   : !memcmp(file, "\xfe\xff", 2) ? ENCODING_UTF16_BIG
                                                                  : ENCODING_UTF8;
    if (encoding == ENCODING_UTF8)
        return (struct ini_text){copy_of(file, size), encoding};
    /* A shell's >> leaves an odd byte. */
    return (struct ini_text){recode(file, size & ~(size_t)1, encoding, ENCODING_UTF8), encoding};
}

struct bytes ini_encode(const struct ini_text *text)
{
    if (text->encoding == ENCODING_UTF8)
        return copy_of(text->bytes.data, text->bytes.size);
    return recode(text->bytes.data, text->bytes.size, ENCODING_UTF8, text->encoding);
}

/* Beside the usual ones: DOS's end of file, and what comes with text that is pasted from a web page
 * or another file, which is a no-break space, a zero-width space or a byte order mark. */
static const char *const blanks[] = {" ",    "\t",       "\v",           "\f",           "\r", "\n",
                                     "\x1a", "\xc2\xa0", "\xe2\x80\x8b", "\xef\xbb\xbf", NULL};

/* Each opening quote, and its closing one. Editors and forums curl them. */
static const char *const quotes[][2] = {
    {"\"", "\""}, {"'", "'"}, {"\xe2\x80\x9c", "\xe2\x80\x9d"}, {"\xe2\x80\x98", "\xe2\x80\x99"}};

static bool starts_with(struct ini_span span, const char *part)
{
    return ini_length(span) >= strlen(part) && !memcmp(span.start, part, strlen(part));
}

static bool ends_with(struct ini_span span, const char *part)
{
    return ini_length(span) >= strlen(part) && !memcmp(span.end - strlen(part), part, strlen(part));
}

static size_t blank_at(struct ini_span span, bool (*is_there)(struct ini_span, const char *))
{
    for (const char *const *blank = blanks; *blank; blank++) {
        if (is_there(span, *blank))
            return strlen(*blank);
    }
    return 0;
}

struct ini_span ini_trimmed(struct ini_span span)
{
    for (size_t length; (length = blank_at(span, starts_with));)
        span.start += length;
    for (size_t length; (length = blank_at(span, ends_with));)
        span.end -= length;
    return span;
}

bool ini_span_is(struct ini_span span, const char *word)
{
    return ini_length(span) == strlen(word) && !strncasecmp(span.start, word, strlen(word));
}

/* The span's end if it has none of them. */
static const char *find_any(struct ini_span span, const char *characters)
{
    while (span.start < span.end && !(*span.start && strchr(characters, *span.start)))
        span.start++;
    return span.start;
}

static bool is_blank_or_comment(struct ini_span span)
{
    for (size_t length; (length = blank_at(span, starts_with));)
        span.start += length;
    return !ini_length(span) || *span.start == ';' || *span.start == '#';
}

/* A crash can leave zero bytes at the end of a file. */
static struct ini_span without_final_zeros(struct ini_span span)
{
    while (span.end > span.start && !span.end[-1])
        span.end--;
    return span;
}

static bool split_assignment(struct ini_cursor *cursor, struct ini_span text)
{
    const char *separator = find_any(text, "=:");

    if (separator == text.end)
        return false;
    cursor->name = ini_trimmed((struct ini_span){text.start, separator});
    cursor->rest = (struct ini_span){separator + 1, without_final_zeros(cursor->line).end};
    return true;
}

static enum ini_line_kind classify(struct ini_cursor *cursor)
{
    const struct ini_span text = ini_trimmed(without_final_zeros(cursor->line));

    cursor->name = cursor->rest = (struct ini_span){text.end, text.end};
    if (!ini_length(text))
        return LINE_BLANK;
    if (is_blank_or_comment(text)) {
        split_assignment(cursor, (struct ini_span){text.start + 1, text.end});
        return LINE_COMMENT;
    }
    if (memchr(text.start, 0, ini_length(text)))
        return LINE_UNCLEAR;
    if (*text.start != '[')
        return split_assignment(cursor, text) ? LINE_ASSIGNMENT : LINE_UNCLEAR;

    const char *bracket = find_any(text, "]");
    if (bracket == text.end)
        return LINE_UNCLEAR;
    cursor->name = ini_trimmed((struct ini_span){text.start + 1, bracket});
    cursor->is_in_other_section = !ini_span_is(cursor->name, "kotorgl");
    return is_blank_or_comment((struct ini_span){bracket + 1, text.end}) ? LINE_HEADING
                                                                         : LINE_UNCLEAR;
}

struct ini_cursor ini_start(struct bytes text)
{
    return (struct ini_cursor){.next = text.data, .end = text.data + text.size};
}

bool ini_next_line(struct ini_cursor *cursor)
{
    if (cursor->next == cursor->end)
        return false;

    const char *end = find_any((struct ini_span){cursor->next, cursor->end}, "\r\n");
    cursor->line = (struct ini_span){cursor->next, end};
    cursor->next =
        end + (starts_with((struct ini_span){end, cursor->end}, "\r\n") ? 2 : end < cursor->end);
    cursor->number++;
    cursor->kind = classify(cursor);
    return true;
}

/* Just after the quote that closes the value, or NULL. */
static const char *end_of_quotation(struct ini_span text)
{
    for (size_t i = 0; i < sizeof quotes / sizeof quotes[0]; i++) {
        if (!starts_with(text, quotes[i][0]))
            continue;
        for (const char *at = text.start + strlen(quotes[i][0]); at < text.end; at++) {
            if (starts_with((struct ini_span){at, text.end}, quotes[i][1]) &&
                is_blank_or_comment((struct ini_span){at + strlen(quotes[i][1]), text.end}))
                return at + strlen(quotes[i][1]);
        }
    }
    return NULL;
}

struct ini_span ini_value_span(struct ini_span rest, bool is_free_text)
{
    const struct ini_span text = ini_trimmed(rest);
    const char *end = end_of_quotation(text);

    if (end)
        return (struct ini_span){text.start, end};
    end = find_any(text, ";#");
    while (is_free_text && end < text.end &&
           !blank_at((struct ini_span){rest.start, end}, ends_with))
        end = find_any((struct ini_span){end + 1, text.end}, ";#");
    return end == text.start ? (struct ini_span){rest.start, rest.start}
                             : ini_trimmed((struct ini_span){text.start, end});
}

struct ini_span ini_unquoted(struct ini_span value)
{
    for (size_t i = 0; i < sizeof quotes / sizeof quotes[0]; i++) {
        const size_t length = strlen(quotes[i][0]);
        if (ini_length(value) >= 2 * length && starts_with(value, quotes[i][0]) &&
            ends_with(value, quotes[i][1]))
            return ini_trimmed((struct ini_span){value.start + length, value.end - length});
    }
    return value;
}
