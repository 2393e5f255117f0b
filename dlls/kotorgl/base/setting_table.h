/* Every setting: its name, its values, its default and its help. Pure C, which the command shares.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/settings.h"

enum { SETTING_COUNT = 28 };

struct choice {
    const char *word;
    int value;
    const char *synonyms; /* separated by spaces, or NULL */
};

enum setting_kind {
    SETTING_VALUE, /* one of the choices, or a number in the range */
    SETTING_KEY,   /* see key_names.h */
    SETTING_PATH,
    SETTING_LIST, /* text, which "off" empties */
};

enum setting_page { PAGE_PICTURE, PAGE_FEATURES, PAGE_DEBUGGING, PAGE_COUNT };

struct setting {
    const char *name, *initial;
    size_t offset;     /* in struct settings */
    const char *title; /* on the panel */
    enum setting_page page;
    enum setting_kind kind;
    const struct choice *choices; /* ending with an empty one, or NULL */
    int smallest, largest;        /* both 0 if it takes no number */
    const int *steps;             /* the numbers that the panel offers, ending with 0, or NULL */
    const char *unit;             /* may be typed after a number */
    bool is_live;                 /* a change applies while the game runs */
    const char *restart_word;     /* but not one to or from this value */
    const char *help;
};

extern const struct setting *const setting_table;

#define FOR_EACH_SETTING(entry)                                                                  \
    for (const struct setting *(entry) = setting_table; (entry) < setting_table + SETTING_COUNT; \
         (entry)++)

/* In any letter case. NULL if there is none. */
const struct setting *find_setting(const char *name);

/* The values of "profile" come from the list of games, which is in a higher layer. */
void set_profile_choices(const struct choice *profiles);
