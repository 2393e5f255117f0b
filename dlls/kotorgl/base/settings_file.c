#include "base/settings_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/file_names.h"
#include "base/file_watch.h"
#include "base/log.h"
#include "base/marker.h"
#include "base/paths.h"
#include "base/settings_writer.h"
#include "base/whole_files.h"

struct settings settings;

static struct {
    struct settings_reading reading;
    uint32_t version, checksum;
    struct file_watch watch;
    bool is_overruled[SETTING_COUNT];
} stored = {.watch.pattern = L"" SETTINGS_NAME};

static void warn(const char *message)
{
    log_line(LOG_WARN | LOG_SHOWN, "%s", message);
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

/* One that is missing is as the first run would write it. */
static struct bytes read_file(WCHAR path[PATH_LENGTH], bool *is_missing)
{
    if (!path_beside_game(L"" SETTINGS_NAME, path))
        return (struct bytes){0};

    const struct bytes file = read_whole_file(path, MAX_SETTINGS_FILE_SIZE);
    *is_missing = !file.data && GetLastError() == ERROR_FILE_NOT_FOUND;
    return *is_missing ? settings_template() : file;
}

void settings_load(const struct choice *profiles)
{
    WCHAR path[PATH_LENGTH];
    bool is_missing = false;

    set_profile_choices(profiles);
    log_open();
    file_watch_start(&stored.watch);

    const struct bytes file = read_file(path, &is_missing);
    const DWORD error = GetLastError();
    if (file.data && is_missing)
        replace_whole_file(path, file);
    /* The level of the log comes first, since it decides whether warnings are written. */
    read_all(&stored.reading, file, NULL);
    log_set_level(stored.reading.values.log);
    if (!file.data)
        log_line(LOG_WARN | LOG_SHOWN, SETTINGS_NAME " cannot be read (error %lu)", error);
    read_all(&stored.reading, file, warn);
    stored.checksum = checksum_of(file.data, file.size);
    free(file.data);
    settings = stored.reading.values;
    log_settings();
}

const struct settings_reading *settings_stored(void)
{
    return &stored.reading;
}

uint32_t settings_version(void)
{
    return stored.version;
}

/* Until the first change, a setting can differ from the file for no other reason. */
static void note_overruled(void)
{
    for (size_t i = 0; i < SETTING_COUNT && !stored.version; i++)
        stored.is_overruled[i] =
            setting_differs(&setting_table[i], &stored.reading.values, &settings);
}

bool settings_overrule(const struct setting *setting)
{
    note_overruled();
    return stored.is_overruled[setting - setting_table];
}

static bool can_apply(const struct setting *setting, const char *value)
{
    const char *word = setting->restart_word;

    return setting->is_live &&
           (!word || (strcmp(value, word) != 0 &&
                      strcmp(setting_value(setting, &settings).text, word) != 0));
}

/* Only what has changed is applied, so that whatever the layer has switched off by itself stays
 * off. */
static void adopt(const struct settings_reading *reading, unsigned shown)
{
    note_overruled();
    FOR_EACH_SETTING (setting) {
        if (!setting_differs(setting, &reading->values, &stored.reading.values) ||
            !setting_differs(setting, &reading->values, &settings))
            continue;
        const struct setting_text value = setting_value(setting, &reading->values);
        if (can_apply(setting, value.text)) {
            setting_copy(setting, &settings, &reading->values);
            log_line(LOG_INFO, "changed: %s=%.200s", setting->name, value.text);
        } else {
            log_line(LOG_INFO | shown, "%s=%.200s needs a restart of the game", setting->name,
                     value.text);
        }
    }
    log_set_level(settings.log);
    stored.reading = *reading;
    stored.version++;
}

/* A change from the panel is not news, and nor are the mistakes elsewhere in the file. */
static void take_file(struct bytes file, bool is_news)
{
    static struct settings_reading reading;

    stored.checksum = checksum_of(file.data, file.size);
    read_all(&reading, file, is_news ? warn : NULL);
    adopt(&reading, is_news ? LOG_SHOWN : 0);
}

void settings_follow_file(void)
{
    WCHAR path[PATH_LENGTH];
    bool is_missing;

    if (!file_watch_take_news(&stored.watch))
        return;

    const struct bytes file = read_file(path, &is_missing);
    if (file.data && checksum_of(file.data, file.size) != stored.checksum)
        take_file(file, true);
    free(file.data);
}

/* The file is read afresh, since the player may have it open in an editor too. */
DWORD settings_change(const struct setting *setting, const char *text)
{
    static struct settings_reading unsaved;
    WCHAR path[PATH_LENGTH];
    bool is_missing;
    const struct bytes old = read_file(path, &is_missing);
    DWORD error = old.data ? ERROR_INVALID_DATA : max(GetLastError(), 1);
    const struct bytes file =
        old.data ? settings_file_with(old.data, old.size, setting, text) : old;

    if (file.data && !(error = replace_whole_file(path, file))) {
        take_file(file, false);
    } else {
        LOG_ONCE(LOG_WARN, SETTINGS_NAME " cannot be written (error %lu)", error);
        unsaved = stored.reading;
        setting_parse(setting, text, &unsaved.values);
        adopt(&unsaved, 0);
    }
    free(old.data);
    free(file.data);
    return error;
}
