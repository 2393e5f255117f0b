/* A setting's value, to and from text. Pure C. */
#pragma once

#include "base/setting_table.h"

struct setting_text {
    char text[SETTING_TEXT_SIZE];
};

static inline bool setting_is_text(const struct setting *setting)
{
    return setting->kind == SETTING_PATH || setting->kind == SETTING_LIST;
}

/* Empty text is the default. False, with nothing changed, if the setting cannot be that. */
bool setting_parse(const struct setting *setting, const char *text, struct settings *values);

/* In the one spelling that the manual uses. */
struct setting_text setting_value(const struct setting *setting, const struct settings *values);

bool setting_differs(const struct setting *setting, const struct settings *a,
                     const struct settings *b);
void setting_copy(const struct setting *setting, struct settings *to, const struct settings *from);

/* Such as "auto, 0 to 1000". */
struct setting_text setting_allowed_values(const struct setting *setting);

/* These say what is wrong, and what is allowed. */
struct setting_text setting_refusal(const struct setting *setting, const char *text);
struct setting_text setting_name_refusal(const char *name);
