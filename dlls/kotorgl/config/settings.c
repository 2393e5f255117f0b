#include "config/settings.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include <shlwapi.h>

#include "config/log.h"
#include "config/paths.h"
#include "marker.h"

#define SECTION L"kotorgl"
#define VARIABLE_PREFIX L"KOTORGL_"

enum { MAX_CHOICES = 4, VALUE_LENGTH = 256, NAME_LIST_LENGTH = 4096, MAX_FILE_SIZE = 1 << 20 };

struct settings settings;

static const struct setting {
    const WCHAR *name;
    int *value;
    const WCHAR *choices[MAX_CHOICES + 1]; /* the default first */
    const char *help;
} table[] = {
    {L"profile",
     &settings.profile,
     {L"auto", L"kotor", L"generic"},
     "Whether the layer adapts to KOTOR. auto: if the program is named swkotor.exe."},
    {L"decline",
     &settings.decline,
     {L"off", L"on"},
     "on: stand aside entirely, and leave everything to Wine."},
    {L"host",
     &settings.host,
     {L"auto", L"batch", L"direct"},
     "The road to the driver. batch: through kotorgl.so. direct: through Wine's opengl32."},
    {L"log",
     &settings.log,
     {L"info", L"error", L"warn", L"debug"},
     "How much goes into kotorgl.log."},
};

#define FOR_EACH_SETTING(setting) \
    for (const struct setting *setting = table; (setting) < table + COUNT_OF(table); (setting)++)

static void append_word(struct narrow_text *list, const WCHAR *word)
{
    size_t length = strlen(list->text);
    snprintf(list->text + length, sizeof list->text - length, "%s%ls", length ? ", " : "", word);
}

static struct narrow_text allowed_values(const struct setting *setting)
{
    struct narrow_text list = {0};
    for (const WCHAR *const *choice = setting->choices; *choice; choice++)
        append_word(&list, *choice);
    return list;
}

static bool parse(const struct setting *setting, const WCHAR *text)
{
    for (int i = 0; setting->choices[i]; i++) {
        if (!lstrcmpiW(text, setting->choices[i])) {
            *setting->value = i;
            return true;
        }
    }
    return false;
}

static void read_setting(const struct setting *setting, const WCHAR *path)
{
    WCHAR variable[64] = VARIABLE_PREFIX, text[VALUE_LENGTH] = L"";
    const WCHAR *source = CharUpperW(lstrcatW(variable, setting->name));

    if (GetEnvironmentVariableW(variable, text, VALUE_LENGTH) >= VALUE_LENGTH)
        lstrcpyW(text, L"...");
    if (!text[0] && path) {
        GetPrivateProfileStringW(SECTION, setting->name, L"", text, VALUE_LENGTH, path);
        source = L"kotorgl.ini";
    }
    StrTrimW(text, L" \t");
    if (text[0] && !parse(setting, text))
        log_line(LOG_WARN, "%ls: %ls cannot be \"%s\"; it takes %s; using %ls", source,
                 setting->name, narrow(text).text, allowed_values(setting).text,
                 setting->choices[0]);
}

static void check_name(const char *source, const WCHAR *name)
{
    struct narrow_text names = {0};
    FOR_EACH_SETTING (setting) {
        if (!lstrcmpiW(name, setting->name))
            return;
        append_word(&names, setting->name);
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
                allowed_values(setting).text, setting->name, setting->choices[0]);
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

static void log_settings(void)
{
    struct narrow_text list = {0};
    size_t length = 0;
    FOR_EACH_SETTING (setting) {
        length += snprintf(list.text + length, sizeof list.text - length, " %ls=%ls", setting->name,
                           setting->choices[*setting->value]);
    }
    log_line(LOG_INFO, "%s, version %s", KOTORGL_MARKER, PACKAGE_VERSION);
    log_line(LOG_INFO, "settings:%s", list.text);
}

void settings_load(void)
{
    WCHAR buffer[PATH_LENGTH];

    log_open();
    const WCHAR *path = find_file(buffer) ? buffer : NULL;
    /* The level of the log comes first, since it decides whether warnings are written. */
    FOR_EACH_SETTING (setting) {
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
