#include "launchers/shell_words.h"

#include <ctype.h>
#include <string.h>

#include "util/locations.h"

#define BLANKS " \t\n"
#define OPERATORS ";&|"

struct scanner {
    const char *cursor, *value;
    struct shell_line line;
};

static size_t name_length(const char *string)
{
    size_t length = 0;
    while (isalnum((unsigned char)string[length]) || string[length] == '_')
        length++;
    return isdigit((unsigned char)*string) ? 0 : length;
}

size_t assigned_name_length(const char *string)
{
    return string[name_length(string)] == '=' ? name_length(string) : 0;
}

static void take(struct scanner *scanner, size_t length)
{
    scanner->value = text("%s%.*s", scanner->value, (int)length, scanner->cursor);
    scanner->cursor += length;
}

/* Steam's environment is not known. It is taken to have this one's home and user, and no more. */
static const char *value_of_variable(const struct word *word, const char *name)
{
    const char *value = has_string(LIST("HOME", "USER"), name) ? variable(name) : NULL;
    for (; word; word = word->next) {
        if (after_prefix(word->source, text("%s=", name)))
            value = strchr(word->value, '=') + 1;
    }
    return value ? value : "";
}

/* The output of a command is not known either, so that stays as it is written. */
static size_t substitution_length(const char *start)
{
    if (*start == '`')
        return strchr(start + 1, '`') ? (size_t)(strchr(start + 1, '`') - start) + 1 : 1;
    size_t length = 2;
    for (int depth = 1; start[length] && depth > 0; length++)
        depth += (start[length] == '(') - (start[length] == ')');
    return length;
}

static void take_expansion(struct scanner *scanner)
{
    const char *start = scanner->cursor;
    bool has_braces = start[1] == '{';
    size_t length = name_length(start + 1 + has_braces);
    if (*start == '`' || start[1] == '(') {
        take(scanner, substitution_length(start));
    } else if (length == 0 || (has_braces && start[2 + length] != '}')) {
        take(scanner, 1);
    } else {
        const char *name = text("%.*s", (int)length, start + 1 + has_braces);
        scanner->value = text("%s%s", scanner->value, value_of_variable(scanner->line.words, name));
        scanner->cursor += 1 + length + (has_braces ? 2 : 0);
    }
}

static bool is_home(const struct scanner *scanner, const char *word)
{
    return after_prefix(scanner->cursor, "~/") &&
           (scanner->cursor == word ||
            (assigned_name_length(word) && strchr("=:", scanner->cursor[-1])));
}

/* The & of "2>&1" is part of a redirection. */
static bool ends_word(const char *cursor, const char *word)
{
    return strchr(BLANKS OPERATORS, *cursor) &&
           !(*cursor == '&' && ((cursor > word && cursor[-1] == '>') || cursor[1] == '>'));
}

static void take_word(struct scanner *scanner)
{
    const char *word = scanner->cursor;
    char quote = 0;
    for (char next; (next = *scanner->cursor) && (quote || !ends_word(scanner->cursor, word));) {
        if (quote ? next == quote : next == '"' || next == '\'') {
            quote = (char)(quote ? 0 : next);
            scanner->cursor++;
        } else if (quote != '\'' && next == '\\' && scanner->cursor[1] &&
                   (!quote || strchr("$`\"\\", scanner->cursor[1]))) {
            scanner->cursor++;
            take(scanner, 1);
        } else if (quote != '\'' && (next == '$' || next == '`')) {
            take_expansion(scanner);
        } else if (!quote && is_home(scanner, word)) {
            scanner->value = text("%s%s", scanner->value, in_home(""));
            scanner->cursor += strlen("~/");
        } else {
            take(scanner, 1 + strcspn(scanner->cursor + 1, BLANKS OPERATORS "\"'\\$`~"));
        }
    }
    scanner->line.open_quote = quote;
}

struct shell_line split_as_shell(const char *line)
{
    struct scanner scanner = {.cursor = line};
    struct word **tail = &scanner.line.words;
    while (*(scanner.cursor += strspn(scanner.cursor, BLANKS)) && *scanner.cursor != '#') {
        const char *start = scanner.cursor;
        bool ends_command = ends_word(start, start);
        scanner.value = "";
        if (ends_command)
            take(&scanner, strspn(start, OPERATORS));
        else
            take_word(&scanner);
        struct word *word = *tail = allocate(sizeof *word);
        *word = (struct word){text("%.*s", (int)(scanner.cursor - start), start), scanner.value,
                              ends_command, NULL};
        tail = &word->next;
    }
    return scanner.line;
}
