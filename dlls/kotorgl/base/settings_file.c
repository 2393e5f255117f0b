#include "base/settings_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include <shlwapi.h>

#include "base/log.h"
#include "base/marker.h"
#include "base/paths.h"
#include "base/setting_table.h"

#define SECTION L"kotorgl"
#define VARIABLE_PREFIX L"KOTORGL_"

enum { NAME_LIST_LENGTH = 4096, MAX_FILE_SIZE = 1 << 20 };

#define FOR_EACH_SETTING(entry) \
    for (const struct setting *(entry) = setting_table; (entry)->name; (entry)++)

static struct narrow_text allowed_values(const struct setting *setting)
{
    struct narrow_text list = {0}, range = {0};

    for (const struct choice *choice = setting->choices; choice && choice->word; choice++)
        append_to_list(&list, narrow(choice->word).text);
    if (setting->text)
        snprintf(range.text, sizeof range.text, "up to %d characters", SETTING_TEXT_LENGTH - 1);
    else if (setting->largest_number)
        snprintf(range.text, sizeof range.text, "0 to %d", setting->largest_number);
    if (range.text[0])
        append_to_list(&list, range.text);
    return list;
}

static bool parse(const struct setting *setting, const WCHAR *text)
{
    if (setting->text)
        return lstrlenW(text) < SETTING_TEXT_LENGTH && lstrcpyW(setting->text, text);

    for (int i = 0; setting->choices[i].word; i++) {
        const struct choice *choice = &setting->choices[i];
        if (!_wcsicmp(text, choice->word) ||
            (choice->synonym && !_wcsicmp(text, choice->synonym))) {
            *setting->value = setting->largest_number ? -1 - i : i;
            return true;
        }
    }
    WCHAR *end;
    long number = wcstol(text, &end, 10);
    if (!setting->largest_number || *end || number < 0 || number > setting->largest_number)
        return false;
    *setting->value = number;
    return true;
}

static void read_setting(const struct setting *setting, const WCHAR *path)
{
    /* One longer than any value, so that a value that was cut short is refused. */
    WCHAR variable[64] = VARIABLE_PREFIX, text[SETTING_TEXT_LENGTH + 1] = L"";
    const WCHAR *source = CharUpperW(lstrcatW(variable, setting->name));

    if (GetEnvironmentVariableW(variable, text, COUNT_OF(text)) >= COUNT_OF(text))
        for (int i = 0; i < SETTING_TEXT_LENGTH; i++)
            text[i] = '.';
    if (!text[0] && path) {
        GetPrivateProfileStringW(SECTION, setting->name, L"", text, COUNT_OF(text), path);
        source = L"kotorgl.ini";
    }
    StrTrimW(text, L" \t");
    if (text[0] && !parse(setting, text))
        log_line(LOG_WARN, "%ls: %ls cannot be \"%.60s\"; it takes %s; using \"%ls\"", source,
                 setting->name, narrow(text).text, allowed_values(setting).text, setting->initial);
}

static void check_name(const char *source, const WCHAR *name)
{
    struct narrow_text names = {0};
    FOR_EACH_SETTING (setting) {
        if (!lstrcmpiW(name, setting->name))
            return;
        append_to_list(&names, narrow(setting->name).text);
    }
    log_line(LOG_WARN, "%s: there is no setting \"%s\"; the settings are %s", source,
             narrow(name).text, names.text);
}

static void check_file_names(const WCHAR *path)
{
    static WCHAR names[NAME_LIST_LENGTH];

    GetPrivateProfileSectionNamesW(names, NAME_LIST_LENGTH, path);
    for (const WCHAR *name = names; *name; name += lstrlenW(name) + 1) {
        if (lstrcmpiW(name, SECTION))
            log_line(LOG_WARN, "kotorgl.ini: [%s] is ignored; settings go under [kotorgl]",
                     narrow(name).text);
    }
    GetPrivateProfileStringW(SECTION, NULL, L"", names, NAME_LIST_LENGTH, path);
    for (const WCHAR *name = names; *name; name += lstrlenW(name) + 1) {
        /* Windows knows only the semicolon, but Linux players write comments this way. */
        if (*name != '#')
            check_name("kotorgl.ini", name);
    }
}

static void check_variable_names(void)
{
    const size_t prefix_length = wcslen(VARIABLE_PREFIX);
    WCHAR *variables = GetEnvironmentStringsW();

    for (const WCHAR *entry = variables; entry && *entry; entry += lstrlenW(entry) + 1) {
        if (StrCmpNIW(entry, VARIABLE_PREFIX, prefix_length))
            continue;
        WCHAR name[64];
        lstrcpynW(name, entry + prefix_length, COUNT_OF(name));
        name[wcscspn(name, L"=")] = 0;
        /* The launchers set this one, to say where the unixlib is. */
        if (lstrcmpiW(name, L"LIBDIR"))
            check_name("a KOTORGL_ variable", name);
    }
    FreeEnvironmentStringsW(variables);
}

static void write_commented_file(const WCHAR *path)
{
    FILE *file = _wfopen(path, L"wt");
    if (!file)
        return;
    fputs("; Settings of kotorgl. To change one, remove its semicolon and edit the value.\n"
          "; A variable such as KOTORGL_HOST=direct wins over this file.\n\n[kotorgl]\n",
          file);
    FOR_EACH_SETTING (setting) {
        fprintf(file, "\n; %s\n; Values: %s\n;%ls=%ls\n", setting->help,
                allowed_values(setting).text, setting->name, setting->initial);
    }
    fclose(file);
}

/* Whether there is a file to read. */
static bool find_file(WCHAR path[PATH_LENGTH])
{
    WIN32_FILE_ATTRIBUTE_DATA file;

    if (!path_beside_game(L"kotorgl.ini", path))
        return false;
    if (!GetFileAttributesExW(path, GetFileExInfoStandard, &file)) {
        write_commented_file(path);
        return false;
    }
    if (file.nFileSizeHigh || file.nFileSizeLow > MAX_FILE_SIZE) {
        log_line(LOG_WARN, "kotorgl.ini is ignored: it is larger than 1 MiB");
        return false;
    }
    return true;
}

struct narrow_text setting_value(const struct setting *setting)
{
    WCHAR number[12];

    if (setting->text)
        return narrow(setting->text);
    if (!setting->largest_number)
        return narrow(setting->choices[*setting->value].word);
    return narrow(*setting->value < 0 ? setting->choices[-1 - *setting->value].word
                                      : _itow(*setting->value, number, 10));
}

static void log_settings(void)
{
    char line[1800] = "";

    FOR_EACH_SETTING (setting) {
        size_t length = strlen(line);
        snprintf(line + length, sizeof line - length, " %ls=%.200s", setting->name,
                 setting_value(setting).text);
    }
    log_line(LOG_INFO, "%s, version %s", KOTORGL_MARKER, PACKAGE_VERSION);
    log_line(LOG_INFO, "settings:%s", line);
}

void settings_load(const struct choice *profiles)
{
    WCHAR buffer[PATH_LENGTH];

    set_profile_choices(profiles);
    log_open();
    const WCHAR *path = find_file(buffer) ? buffer : NULL;
    /* The level of the log comes first, since it decides whether warnings are written. */
    FOR_EACH_SETTING (setting) {
        parse(setting, setting->initial);
        if (setting->value == &settings.log)
            read_setting(setting, path);
    }
    log_set_level(settings.log);
    FOR_EACH_SETTING (setting) {
        if (setting->value != &settings.log)
            read_setting(setting, path);
    }
    if (path)
        check_file_names(path);
    check_variable_names();
    log_settings();
}
