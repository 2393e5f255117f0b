#include "launchers/steam_options.h"

#include <ctype.h>
#include <string.h>

#include "launchers/variables.h"

#define OVERRIDES "WINEDLLOVERRIDES"

enum { MOST_SLIPS = 3 };

/* How many letters have to be added, dropped or changed. Letter case does not count. */
static size_t slips_from_overrides(const char *name, size_t length)
{
    size_t row[sizeof OVERRIDES];
    for (size_t j = 0; j < sizeof OVERRIDES; j++)
        row[j] = j;
    for (size_t i = 0; i < length; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j < sizeof OVERRIDES; j++) {
            size_t changed = diagonal + (toupper((unsigned char)name[i]) != OVERRIDES[j - 1]);
            size_t skipped = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);
            diagonal = row[j];
            row[j] = changed < skipped ? changed : skipped;
        }
    }
    return row[sizeof OVERRIDES - 1];
}

bool means_overrides(const struct word *word)
{
    size_t length = assigned_name_length(word->value);
    return length && (slips_from_overrides(word->value, length) <= MOST_SLIPS ||
                      opengl32_order(word->value + length + 1));
}

bool takes_assignments(const struct word *word)
{
    return has_string(LIST("env", "mangohud", "gamemoderun"), basename(word->value));
}

bool has_curly_quotes(const char *options)
{
    bool follows_sign = false, is_anywhere = false;
    for (const char *const *quote = LIST("\u201c", "\u201d", "\u201e", "\u2018", "\u2019"); *quote;
         quote++) {
        follows_sign |= strstr(options, text("=%s", *quote)) != NULL;
        is_anywhere |= strstr(options, *quote) != NULL;
    }
    return follows_sign || (is_anywhere && split_as_shell(options).open_quote);
}

const char *option_variable(const struct steam_options *options, const char *name)
{
    for (size_t i = options->environment.count; i > 0; i--) {
        const char *value = after_prefix(options->environment.items[i - 1], text("%s=", name));
        if (value)
            return value;
    }
    return NULL;
}

static void find_command(struct steam_options *options)
{
    options->start = options->line.words;
    for (const struct word *word = options->start; word && !options->command; word = word->next) {
        if (word->ends_command)
            options->start = word->next;
        else if (strstr(word->source, COMMAND))
            options->command = word;
    }
}

/* As in the usual way to start another program: echo "%command%" | sed ... | sh */
static bool only_prints_command(const struct steam_options *options)
{
    const struct word *word = options->start;
    while (word != options->command && assigned_name_length(word->source))
        word = word->next;
    return has_string(LIST("echo", "printf"), word->value);
}

bool needs_export(const struct steam_options *options)
{
    const char *first = options->start->source;
    return only_prints_command(options) || *first == '(' ||
           has_string(LIST("{", "!", "if", "then", "else", "while", "until", "do", "time"),
                      first) ||
           (options->programs.count > 0 && strcmp(options->programs.items[0], "eval") == 0);
}

/* Of the commands before the game's own, only "export" has an effect on it. */
static void collect_environment(struct steam_options *options)
{
    const struct word *word = options->line.words;
    for (bool exports = false; word && word != options->start; word = word->next) {
        exports = !word->ends_command && (exports || strcmp(word->value, "export") == 0);
        if (exports && assigned_name_length(word->value))
            append_string(&options->environment, word->value);
    }
    if (only_prints_command(options))
        return;
    for (bool assigns = true; word && word != options->command; word = word->next) {
        bool is_first = options->programs.count == 0;
        if (assigns && assigned_name_length(is_first ? word->source : word->value)) {
            append_string(&options->environment, word->value);
        } else {
            assigns = takes_assignments(word) || (assigns && !is_first && word->value[0] == '-');
            append_string(&options->programs, basename(word->value));
        }
    }
}

static bool starts_through_run(const struct word *word, const struct word *end)
{
    for (; word && word != end; word = word->next) {
        if (strcmp(basename(word->value), "kotorgl") == 0 && word->next &&
            strcmp(word->next->value, "run") == 0)
            return true;
    }
    return false;
}

static void add_fault(struct steam_options *options, const char *id, const char *sentence)
{
    struct options_fault **place = &options->faults;
    for (; *place; place = &(*place)->next) {
        if (strcmp((*place)->id, id) == 0)
            return;
    }
    *place = allocate(sizeof **place);
    **place = (struct options_fault){id, sentence, NULL};
}

static bool reaches_game(const struct steam_options *options, const struct word *word)
{
    for (size_t i = 0; i < options->environment.count; i++) {
        if (options->environment.items[i] == word->value)
            return true;
    }
    return false;
}

/* For a word that mentions opengl32, or is cut off just before that. */
static void blame(struct steam_options *options, const struct word *word)
{
    const char *value = after_prefix(word->value, OVERRIDES "=");
    if (!value)
        add_fault(options, "misspelt",
                  text("They set %.*s, but Wine reads only " OVERRIDES ".",
                       (int)assigned_name_length(word->value), word->value));
    else if (word->next && strcmp(word->next->value, ";") == 0 && word->next->next &&
             assigned_name_length(word->next->next->source))
        add_fault(options, "semicolon",
                  "A semicolon outside quotes cuts " OVERRIDES " off from the game.");
    else if (word == options->command)
        add_fault(options, "spaces",
                  "There is no plain space between " OVERRIDES " and " COMMAND ".");
    else if (options->command && !reaches_game(options, word) && only_prints_command(options))
        add_fault(options, "misplaced",
                  OVERRIDES " reaches only the program that prints " COMMAND ": it needs export.");
    else if (options->command && !reaches_game(options, word))
        add_fault(options, "misplaced",
                  OVERRIDES
                  " does not reach the game: it has to come first, in the same command as " COMMAND
                  ".");
    else if (has_layer(VARIABLE_OVERRIDES, value) && options->command)
        add_fault(options, "replaced",
                  "A second " OVERRIDES " replaces the one that names opengl32.");
    else if (opengl32_order(value) && !has_layer(VARIABLE_OVERRIDES, value))
        add_fault(options, "order", "The override for opengl32 has to be n,b.");
}

static void find_faults(struct steam_options *options, const char *typed)
{
    bool is_curly = has_curly_quotes(typed);
    if (is_curly)
        add_fault(options, "curly-quotes",
                  "They have curly quotes, which a shell takes for letters.");
    else if (options->line.open_quote)
        add_fault(options, "open-quote", "A quote is never closed, so the shell starts nothing.");
    if (!strstr(typed, COMMAND))
        add_fault(options, "no-command",
                  "They lack " COMMAND ", so Steam hands them to the game as arguments.");
    for (const struct word *word = options->line.words; word && !options->line.open_quote;
         word = word->next) {
        bool is_cut = word->next && word->next->ends_command;
        bool is_explained = is_curly && after_prefix(word->value, OVERRIDES "=");
        if (means_overrides(word) && !is_explained &&
            (is_cut || strcasestr(word->value, "opengl32")))
            blame(options, word);
        else if (has_string(LIST(OVERRIDES, OVERRIDES "="), word->source))
            add_fault(options, "spaces", "There is a space beside the = of " OVERRIDES ".");
    }
}

struct steam_options read_steam_options(const char *typed)
{
    if (strlen(typed) > LONGEST_OPTIONS)
        return (struct steam_options){.verdict = OPTIONS_UNKNOWN};
    struct steam_options options = {.line = split_as_shell(typed)};
    find_command(&options);
    if (options.command && !options.line.open_quote) {
        collect_environment(&options);
        if (starts_through_run(options.start, options.command))
            options.verdict = OPTIONS_WITH_RUN;
        else if (has_layer(VARIABLE_OVERRIDES, option_variable(&options, OVERRIDES)))
            options.verdict = OPTIONS_WITH_OVERRIDE;
        else if (strcasestr(options.command->value, "opengl32") &&
                 !(options.programs.count == 0 && means_overrides(options.command)))
            options.verdict = OPTIONS_UNKNOWN;
    }
    /* Without %command%, no shell sees the quote. */
    bool stops_game = options.line.open_quote && strstr(typed, COMMAND);
    bool means_layer =
        strcasestr(typed, "opengl32") || starts_through_run(options.line.words, NULL);
    if (options.verdict == OPTIONS_PLAIN && (stops_game || means_layer))
        find_faults(&options, typed);
    return options;
}
