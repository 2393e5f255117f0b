#include "install/settings_file.h"

#include <string.h>

#include "util/files.h"

static const struct {
    const char *name, *initial, *help;
} settings[] = {
#include "settings.gen.h"
};

static const char *take_line(char **cursor)
{
    char *line = strsep(cursor, "\n");
    if (!line)
        return "";
    line[strcspn(line, "\r")] = '\0';
    return line;
}

static bool is_default(const char *help, const char *assignment)
{
    for (size_t i = 0; i < sizeof settings / sizeof settings[0]; i++) {
        if (strcmp(assignment, text(";%s=%s", settings[i].name, settings[i].initial)) == 0)
            return strcmp(help, text("; %s", settings[i].help)) == 0;
    }
    return false;
}

bool is_unedited_settings_file(const char *path)
{
    char *cursor = read_text(path);
    if (!after_prefix(take_line(&cursor), "; Settings of kotorgl.") ||
        !after_prefix(take_line(&cursor), "; A variable ") || *take_line(&cursor) ||
        strcmp(take_line(&cursor), "[kotorgl]") != 0)
        return false;
    while (cursor && *cursor) {
        if (*take_line(&cursor))
            return false;
        const char *help = take_line(&cursor);
        if (!after_prefix(take_line(&cursor), "; Values: ") ||
            !is_default(help, take_line(&cursor)))
            return false;
    }
    return true;
}
