#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "games/kotor/vertex/bindings.h"

struct vp_name vp_name(const char *format, ...)
{
    struct vp_name name;
    va_list arguments;

    va_start(arguments, format);
    int length = vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return length >= 0 && length < VP_NAME_SIZE ? name : (struct vp_name){""};
}

bool vp_is_swizzle(struct span word)
{
    for (const char *letter = word.start; letter < word.end; letter++) {
        if (*letter < 'w' || *letter > 'z')
            return false;
    }
    return span_length(word) >= 1 && span_length(word) <= 4;
}

static bool starts_literal(const struct scanner *scanner)
{
    return scanner->kind == TOKEN_NUMBER || span_is(scanner->token, "{") ||
           span_is(scanner->token, "-") || span_is(scanner->token, "+");
}

bool vp_starts_arb_binding(const struct scanner *scanner)
{
    return starts_literal(scanner) || span_is(scanner->token, "vertex") ||
           span_is(scanner->token, "result") || span_is(scanner->token, "program") ||
           span_is(scanner->token, "state");
}

static bool read_literal(struct scanner *scanner)
{
    bool is_vector = scan_accept(scanner, "{");

    do {
        if (!scan_accept(scanner, "-"))
            scan_accept(scanner, "+");
        if (scanner->kind != TOKEN_NUMBER)
            return false;
        scan_next(scanner);
    } while (is_vector && scan_accept(scanner, ","));
    return !is_vector || scan_accept(scanner, "}");
}

static bool read_member(struct scanner *scanner, struct vp_binding *binding)
{
    struct scanner ahead = *scanner;
    struct span word;

    if (!scan_accept(&ahead, ".") || !scan_word(&ahead, &word) || vp_is_swizzle(word))
        return false;
    *scanner = ahead;
    if (span_is(word, "matrix"))
        binding->count = 4;
    /* These two only spell out the default. */
    if (!span_is(word, "front") && !span_is(word, "primary"))
        binding->name = vp_name("%s.%.*s", binding->name.text, span_length(word), word.start);
    if (span_is(word, "texcoord") && !span_is(scanner->token, "["))
        binding->name = vp_name("%s[0]", binding->name.text);
    return true;
}

static bool read_subscript(struct scanner *scanner, struct vp_binding *binding)
{
    const char *member = strrchr(binding->name.text, '.');
    int first;

    if (!member || !scan_integer(scanner, VP_MAX_INDEX, &first))
        return false;
    int last = first;
    if (scan_accept(scanner, "..") && (!scan_integer(scanner, VP_MAX_INDEX, &last) || last < first))
        return false;

    /* Any other subscript of a matrix picks the matrix, with all four rows. */
    if (!strcmp(member, ".row") || !strstr(binding->name.text, ".matrix"))
        binding->count = last - first + 1;
    if (!strcmp(binding->name.text, "program.env"))
        binding->first_env = first;
    binding->name = vp_name("%s[%d]", binding->name.text, first);
    return scan_accept(scanner, "]");
}

bool vp_read_arb_binding(struct scanner *scanner, struct vp_binding *binding)
{
    struct span root;

    *binding = (struct vp_binding){.name = {"a literal"}, .count = 1, .first_env = -1};
    if (starts_literal(scanner))
        return read_literal(scanner);
    if (!vp_starts_arb_binding(scanner) || !scan_word(scanner, &root))
        return false;

    binding->name = vp_name("%.*s", span_length(root), root.start);
    while (*binding->name.text) {
        if (!scan_accept(scanner, "[")) {
            if (!read_member(scanner, binding))
                return true;
        } else if (!read_subscript(scanner, binding)) {
            break;
        }
    }
    return false;
}
