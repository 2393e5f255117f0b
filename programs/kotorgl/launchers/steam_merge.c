#include "launchers/steam_merge.h"

#include <regex.h>
#include <string.h>

#include "launchers/steam_options.h"
#include "launchers/variables.h"
#include "util/locations.h"

const char *layer_assignments(const char *overrides, const char *dll_path)
{
    const char *libraries = library_directory();
    overrides = with_layer(VARIABLE_OVERRIDES, overrides, libraries);
    dll_path = with_layer(VARIABLE_DLL_PATH, dll_path, libraries);
    return text("WINEDLLOVERRIDES=%s%s KOTORGL_LIBDIR=%s",
                strpbrk(overrides, "\"$`\\%") ? quoted_word(overrides) : text("\"%s\"", overrides),
                *dll_path ? text(" WINEDLLPATH=%s", shell_word(dll_path)) : "",
                shell_word(libraries));
}

/* Puts the two strings in place of the first and the second group of each match. */
static const char *replace_groups(const char *string, const char *pattern, const char *first,
                                  const char *second)
{
    regex_t expression;
    regmatch_t at[3];
    const char *done = "";
    if (regcomp(&expression, pattern, REG_EXTENDED) != 0)
        fail("out of memory");
    for (; regexec(&expression, string, 3, at, 0) == 0; string += at[2].rm_eo)
        done = text("%s%.*s%s%.*s%s", done, at[1].rm_so, string, first, at[2].rm_so - at[1].rm_eo,
                    string + at[1].rm_eo, second);
    regfree(&expression);
    return text("%s%s", done, string);
}

/* A value with no space in it is closed at its end, and a quote that only closes one is dropped. */
static const char *close_quote(const char *typed)
{
    for (const char *const *quote = LIST("\"", "'"); *quote; quote++) {
        const char *plain = "[^ \"']*";
        const char *closed = replace_groups(
            typed, text("=(%s)%s() +(%%command%%|[A-Za-z_]+=|[a-z]+ +[^\"']*$)", *quote, plain),
            *quote, *quote);
        const char *dropped = replace_groups(typed, text("=()%s(%s) ", "[^ \"']+", *quote), "", "");
        if (!split_as_shell(closed).open_quote)
            return closed;
        if (!split_as_shell(dropped).open_quote)
            return dropped;
    }
    return typed;
}

static const char *mend_slips(const char *typed)
{
    if (has_curly_quotes(typed)) {
        typed = replace_groups(typed, "(\u201c|\u201d|\u201e)()", "\"", "");
        typed = replace_groups(typed, "(\u2018|\u2019)()", "'", "");
    }
    /* A web page's no-break space, or none at all, after a value in quotes. */
    typed = replace_groups(typed, "=\"[^ \"=]*=[^ \"]*\"(\u00a0|)()(%command%|[A-Z_]+=)", " ", "");
    typed = replace_groups(typed, "(\u00a0)()%command%", " ", "");
    typed = replace_groups(typed, "WINEDLLOVERRIDES( *)=()", "", "");
    typed = replace_groups(typed, "WINEDLLOVERRIDES=( +)()[\"']?[a-z0-9,]+=", "", "");
    if (split_as_shell(typed).open_quote)
        typed = close_quote(typed);
    return replace_groups(typed, "WINEDLLOVERRIDES=()[^ \"';]+;[^ \"'=]+=[^ \"']*() ", "\"", "\"");
}

/* Without it, the words are the game's arguments, but for those that were meant to go before it. */
static const char *add_command(const char *typed)
{
    const char *before = "", *after = "";
    bool wraps = false;
    for (const struct word *word = split_as_shell(typed).words; word; word = word->next) {
        wraps =
            wraps || (!*after && has_string(LIST("gamescope", "kotorgl"), basename(word->value)));
        if (wraps || (!*after && (assigned_name_length(word->source) || takes_assignments(word))))
            before = join_lists(before, ' ', word->source);
        else
            after = join_lists(after, ' ', word->source);
        wraps = wraps && strcmp(word->value, "--") != 0;
    }
    return join_lists(join_lists(before, ' ', wraps ? "-- " COMMAND : COMMAND), ' ', after);
}

struct merge {
    const char *overrides, *dll_path;
};

/* Every list of overrides counts, since a second one was meant to add to the first. */
static bool absorb(struct merge *merge, const struct word *word)
{
    if (strstr(word->source, COMMAND))
        return false;
    if (means_overrides(word)) {
        struct strings entries = split(strchr(word->value, '=') + 1, ";");
        for (size_t i = 0; i < entries.count; i++) {
            if (!strstr(text(";%s;", merge->overrides), text(";%s;", entries.items[i])))
                merge->overrides = join_lists(merge->overrides, ';', entries.items[i]);
        }
        return true;
    }
    const char *dll_path = after_prefix(word->value, "WINEDLLPATH=");
    if (dll_path)
        merge->dll_path = dll_path;
    return dll_path || after_prefix(word->value, "KOTORGL_LIBDIR=");
}

/* The words from "word" up to "end" that are not absorbed, without a command that this empties. */
static const char *remaining(struct merge *merge, const struct word *word, const struct word *end)
{
    const char *line = "", *command = "";
    for (; word != end; word = word->next) {
        if (word->ends_command) {
            if (*command && strcmp(command, "export") != 0)
                line = join_lists(
                    line, ' ',
                    text("%s%s%s", command, *word->source == ';' ? "" : " ", word->source));
            command = "";
        } else if (!absorb(merge, word)) {
            command = join_lists(command, ' ', word->source);
        }
    }
    return join_lists(line, ' ', command);
}

const char *merge_into_options(const char *typed)
{
    if (strlen(typed) > LONGEST_OPTIONS)
        return NULL;
    typed = mend_slips(strstr(typed, COMMAND) ? typed : text("%s ", typed));
    struct steam_options options =
        read_steam_options(strstr(typed, COMMAND) ? typed : add_command(typed));
    if (!options.command || options.line.open_quote || options.verdict == OPTIONS_UNKNOWN)
        return NULL;

    struct merge merge = {"", NULL};
    const char *before = remaining(&merge, options.line.words, options.start);
    const char *after = remaining(&merge, options.start, NULL);
    /* Two whole lines, one pasted after the other, leave this. */
    after = replace_groups(after, "%command%( %command%)()", "", "");
    const char *ours = layer_assignments(merge.overrides, merge.dll_path);
    const char *merged = join_lists(before, ' ', text("%s %s", ours, after));
    if (needs_export(&options)) {
        if (strstr(after, "WINEDLLOVERRIDES="))
            return NULL;
        merged = text("export %s; %s", ours, join_lists(before, ' ', after));
    }
    return read_steam_options(merged).verdict >= OPTIONS_WITH_RUN ? merged : NULL;
}
