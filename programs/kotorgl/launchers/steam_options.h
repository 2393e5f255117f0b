/* What a game's launch options in Steam come to, once a shell has read them. */
#pragma once

#include "launchers/shell_words.h"

#define COMMAND "%command%"

/* Longer ones are not read. */
enum { LONGEST_OPTIONS = 8192 };

enum options_verdict {
    OPTIONS_PLAIN,   /* they do not load the layer */
    OPTIONS_UNKNOWN, /* they are too long, or leave the work to another shell */
    OPTIONS_WITH_RUN,
    OPTIONS_WITH_OVERRIDE,
};

/* Why options that were meant to load the layer do not. */
struct options_fault {
    const char *id;   /* such as "open-quote" */
    const char *text; /* a whole sentence, which quotes none of the options but a variable's name */
    struct options_fault *next;
};

struct steam_options {
    enum options_verdict verdict;
    struct options_fault *faults;
    struct shell_line line;
    const struct word *command; /* the word that has %command%, or NULL */
    const struct word *start;   /* the first word of the simple command that it is in */
    struct strings environment; /* each NAME=VALUE that reaches the game, in order */
    struct strings programs;    /* the last parts of the other words before %command% */
};

struct steam_options read_steam_options(const char *options);

/* Whether assignments in front of the game's own command would miss the game, or break the line.
 * The options have to have %command%. */
bool needs_export(const struct steam_options *options);

/* NULL if they do not set it for the game. */
const char *option_variable(const struct steam_options *options, const char *name);

/* Whether the word assigns to WINEDLLOVERRIDES, or to what looks like a slip for that. */
bool means_overrides(const struct word *word);

/* Whether it is env, or a wrapper that hands its words to env. */
bool takes_assignments(const struct word *word);

bool has_curly_quotes(const char *options);
