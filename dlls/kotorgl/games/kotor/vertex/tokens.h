/* Splits the text of a vertex program into tokens. White space and comments only separate them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Part of a text, which need not end in a zero byte. */
struct span {
    const char *start, *end;
};

enum token_kind { TOKEN_NONE, TOKEN_WORD, TOKEN_NUMBER, TOKEN_MARK, TOKEN_INVALID };

struct scanner {
    enum token_kind kind; /* TOKEN_NONE at the end of the text */
    struct span token;
    const char *previous_end, *limit;
};

static inline int span_length(struct span span)
{
    return (int)(span.end - span.start);
}

bool span_is(struct span span, const char *text);

/* The scanner stands on the first token. A copy of it can look ahead. */
struct scanner scan(struct span text);
void scan_next(struct scanner *scanner);

/* These move on only if the token is what they ask for. */
bool scan_accept(struct scanner *scanner, const char *text);
bool scan_word(struct scanner *scanner, struct span *word);
bool scan_integer(struct scanner *scanner, int maximum, int *value);
