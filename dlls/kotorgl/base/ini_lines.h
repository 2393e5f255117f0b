/* The lines of kotorgl.ini, as people type them. Pure C. */
#pragma once

#include <stdbool.h>

#include "base/recode.h"

/* A file's text, in UTF-8 or in ANSI, since those can be told apart only where it matters. */
struct ini_text {
    struct bytes bytes;
    enum encoding encoding; /* of the file */
};

/* These two keep every byte of the file, its byte order mark included. */
struct ini_text ini_decode(const char *file, size_t size);
struct bytes ini_encode(const struct ini_text *text);

struct ini_span {
    const char *start, *end;
};

enum ini_line_kind { LINE_BLANK, LINE_COMMENT, LINE_HEADING, LINE_ASSIGNMENT, LINE_UNCLEAR };

struct ini_cursor {
    const char *next, *end;
    int number;
    bool is_in_other_section; /* under another heading than [kotorgl] */

    enum ini_line_kind kind;
    struct ini_span line; /* without its ending */
    struct ini_span name; /* of a heading or an assignment, or of one that is commented out */
    struct ini_span rest; /* what follows the name's = or : */
};

struct ini_cursor ini_start(struct bytes text);
bool ini_next_line(struct ini_cursor *cursor);

/* The value of an assignment, with its quotes but without a comment. Free text may hold a ; or a #,
 * so there a comment needs a space before it. */
struct ini_span ini_value_span(struct ini_span rest, bool is_free_text);
struct ini_span ini_unquoted(struct ini_span value);

struct ini_span ini_trimmed(struct ini_span span);
bool ini_span_is(struct ini_span span, const char *word);

static inline size_t ini_length(struct ini_span span)
{
    return span.end - span.start;
}
