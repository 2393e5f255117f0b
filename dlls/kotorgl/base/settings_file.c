#include "base/settings_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file_names.h"
#include "base/log.h"
#include "base/marker.h"
#include "base/notice.h"
#include "base/paths.h"
#include "base/settings_reader.h"
#include "base/settings_writer.h"
#include "base/whole_files.h"

struct settings settings;

/* The notice leaves out the list of all the names. */
static void warn(const char *message)
{
    const char *list = strstr(message, "; the settings are");

    log_line(LOG_WARN, "%s", message);
    notice_post("%.*s", (int)(list ? (size_t)(list - message) : strlen(message)), message);
}

static void read_variables(struct settings_reading *reading)
{
    WCHAR *variables = GetEnvironmentStringsW();

    for (const WCHAR *entry = variables; entry && *entry; entry += lstrlenW(entry) + 1) {
        struct bytes text = recode((const char *)entry, lstrlenW(entry) * sizeof *entry,
                                   ENCODING_UTF16_LITTLE, ENCODING_UTF8);
        if (text.data)
            settings_read_variable(reading, text.data);
        free(text.data);
    }
    FreeEnvironmentStringsW(variables);
}

static void read_all(struct settings_reading *reading, struct bytes file,
                     void (*warn_of)(const char *message))
{
    settings_read_defaults(reading, warn_of);
    if (file.data)
        settings_read_file(reading, file.data, file.size);
    read_variables(reading);
}

static void log_settings(void)
{
    char line[1800] = "";

    FOR_EACH_SETTING (setting) {
        size_t length = strlen(line);
        snprintf(line + length, sizeof line - length, " %s=%.200s", setting->name,
                 setting_value(setting, &settings).text);
    }
    log_line(LOG_INFO, "%s, version %s", KOTORGL_MARKER, PACKAGE_VERSION);
    log_line(LOG_INFO, "settings:%s", line);
}

static struct bytes read_or_create_file(void)
{
    WCHAR path[PATH_LENGTH];

    if (!path_beside_game(L"" SETTINGS_NAME, path))
        return (struct bytes){0};
    if (GetFileAttributesW(path) != INVALID_FILE_ATTRIBUTES)
        return read_whole_file(path, MAX_SETTINGS_FILE_SIZE);

    const struct bytes file = settings_template();
    if (file.data)
        replace_whole_file(path, file);
    return file;
}

void settings_load(const struct choice *profiles)
{
    static struct settings_reading reading;

    set_profile_choices(profiles);
    log_open();

    const struct bytes file = read_or_create_file();
    /* The level of the log comes first, since it decides whether warnings are written. */
    read_all(&reading, file, NULL);
    log_set_level(reading.values.log);
    read_all(&reading, file, warn);
    free(file.data);
    settings = reading.values;
    log_settings();
}
