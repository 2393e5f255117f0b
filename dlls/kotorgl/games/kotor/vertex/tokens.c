#include "games/kotor/vertex/tokens.h"

#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_$"

bool span_is(struct span span, const char *text)
{
    size_t length = span_length(span);
    return strlen(text) == length && !memcmp(span.start, text, length);
}

static bool is_one_of(const char *at, const char *limit, const char *set)
{
    return at < limit && *at && strchr(set, *at);
}

static const char *skip_all(const char *at, const char *limit, const char *set)
{
    while (is_one_of(at, limit, set))
        at++;
    return at;
}

static const char *skip_separators(const char *at, const char *limit)
{
    for (bool in_comment = false; at < limit; at++) {
        if (is_one_of(at, limit, "#\r\n"))
            in_comment = *at == '#';
        else if (!in_comment && !is_one_of(at, limit, " \t"))
            break;
    }
    return at;
}

static bool is_range_mark(const char *at, const char *limit)
{
    return limit - at >= 2 && at[0] == '.' && at[1] == '.';
}

static const char *skip_number(const char *at, const char *limit)
{
    at = skip_all(at, limit, DIGITS);
    if (is_one_of(at, limit, ".") && !is_range_mark(at, limit))
        at = skip_all(at + 1, limit, DIGITS);
    if (!is_one_of(at, limit, "eE"))
        return at;

    const char *exponent = at + 1 + is_one_of(at + 1, limit, "+-");
    return is_one_of(exponent, limit, DIGITS) ? skip_all(exponent, limit, DIGITS) : at;
}

void scan_next(struct scanner *scanner)
{
    const char *limit = scanner->limit, *at = skip_separators(scanner->token.end, limit), *end = at;

    if (at == limit) {
        scanner->kind = TOKEN_NONE;
    } else if (is_one_of(at, limit, LETTERS)) {
        scanner->kind = TOKEN_WORD;
        end = skip_all(at, limit, LETTERS DIGITS);
    } else if (is_one_of(at + (*at == '.'), limit, DIGITS)) {
        scanner->kind = TOKEN_NUMBER;
        end = skip_number(at, limit);
    } else {
        scanner->kind = is_one_of(at, limit, ".,;=+-[]{}") ? TOKEN_MARK : TOKEN_INVALID;
        end = at + 1 + is_range_mark(at, limit);
    }
    scanner->previous_end = scanner->token.end;
    scanner->token = (struct span){at, end};
}

struct scanner scan(struct span text)
{
    struct scanner scanner = {.token = {text.start, text.start}, .limit = text.end};
    scan_next(&scanner);
    return scanner;
}

bool scan_accept(struct scanner *scanner, const char *text)
{
    if (!span_is(scanner->token, text))
        return false;
    scan_next(scanner);
    return true;
}

bool scan_word(struct scanner *scanner, struct span *word)
{
    if (scanner->kind != TOKEN_WORD)
        return false;
    *word = scanner->token;
    scan_next(scanner);
    return true;
}

bool scan_integer(struct scanner *scanner, int maximum, int *value)
{
    struct span token = scanner->token;
    int sum = 0;

    if (scanner->kind != TOKEN_NUMBER || skip_all(token.start, token.end, DIGITS) != token.end)
        return false;
    for (const char *digit = token.start; digit < token.end; digit++) {
        sum = sum * 10 + (*digit - '0');
        if (sum > maximum)
            return false;
    }
    *value = sum;
    scan_next(scanner);
    return true;
}
