/* The one reader of kotorgl.ini and of the KOTORGL_ variables, for the layer and the command. Pure
 * C. */
#pragma once

#include "base/setting_values.h"

#define VARIABLE_PREFIX "KOTORGL_"

enum { MAX_SETTINGS_FILE_SIZE = 1 << 20 };

/* Any other origin is the number of a line of the file. */
enum { ORIGIN_DEFAULT = 0, ORIGIN_VARIABLE = -1 };

struct settings_reading {
    struct settings values;
    int origins[SETTING_COUNT];
    void (*warn)(const char *message); /* may be NULL */
    int warning_count;
};

/* Call these in this order: each wins over the one before. */
void settings_read_defaults(struct settings_reading *reading, void (*warn)(const char *message));
void settings_read_file(struct settings_reading *reading, const char *file, size_t size);
/* Takes any entry of the environment, as NAME=VALUE. */
void settings_read_variable(struct settings_reading *reading, const char *entry);

static inline int origin_of(const struct settings_reading *reading, const struct setting *setting)
{
    return reading->origins[setting - setting_table];
}

/* The name of the setting's variable. */
struct setting_text variable_of(const struct setting *setting);
