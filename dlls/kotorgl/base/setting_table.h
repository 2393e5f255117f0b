/* Every setting: its name, its values, its default and its help. */
#pragma once

#include "base/log.h"
#include "base/settings.h"

struct choice {
    const wchar_t *word, *synonym;
};

struct setting {
    const wchar_t *name, *initial;
    /* A setting is either any text, or a value: the index of a choice, or a number. */
    wchar_t *text;
    int *value;
    const struct choice *choices; /* ending with an empty one */
    int largest_number;           /* if not 0, and the choices then count down from -1 */
    const char *help;
};

/* Ends with an empty one. */
extern const struct setting *const setting_table;

void set_profile_choices(const struct choice *profiles);

/* The value in force. */
struct narrow_text setting_value(const struct setting *setting);
