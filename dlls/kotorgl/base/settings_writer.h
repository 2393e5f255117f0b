/* The one writer of kotorgl.ini's contents, for the layer and the command. Pure C. */
#pragma once

#include "base/recode.h"
#include "base/setting_table.h"

/* A new file, with every setting as a comment. */
struct bytes settings_template(void);

/* The file with this value for the setting. Every other byte stays. Fails if the result would not
 * read back as that value: for a value that the setting refuses, or one with a line break. */
struct bytes settings_file_with(const char *file, size_t size, const struct setting *setting,
                                const char *value);
