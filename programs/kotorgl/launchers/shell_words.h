/* Splits a command line as a POSIX shell does, which is what Steam gives launch options to. */
#pragma once

#include "util/text.h"

struct word {
    const char *source; /* as it was typed */
    const char *value;  /* without its quotes, and with ~ and variables filled in */
    bool ends_command;  /* it is one of ; & && | || */
    struct word *next;
};

struct shell_line {
    struct word *words;
    char open_quote; /* the one that is never closed, or 0 */
};

struct shell_line split_as_shell(const char *line);

/* The length of NAME if the string starts with "NAME=", else 0. */
size_t assigned_name_length(const char *string);
