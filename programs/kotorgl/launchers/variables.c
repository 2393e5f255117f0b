#include "launchers/variables.h"

#include <ctype.h>
#include <string.h>

#include "util/files.h"

#define ORDER "n,b"
#define NAME_SEPARATORS ", \t"

const char *variable_name(enum variable variable)
{
    static const char *const names[] = {[VARIABLE_OVERRIDES] = "WINEDLLOVERRIDES",
                                        [VARIABLE_OPENGL32] = "opengl32",
                                        [VARIABLE_DLL_PATH] = "WINEDLLPATH",
                                        [VARIABLE_LIBRARIES] = "KOTORGL_LIBDIR"};
    return names[variable];
}

static bool names_opengl32(const char *name)
{
    name += *name == '*';
    return strcasecmp(name, "opengl32") == 0 || strcasecmp(name, "opengl32.dll") == 0;
}

const char *key_among(struct strings keys, enum variable variable)
{
    for (size_t i = keys.count; variable == VARIABLE_OPENGL32 && i > 0; i--) {
        if (names_opengl32(keys.items[i - 1]))
            return keys.items[i - 1];
    }
    return variable_name(variable);
}

/* An entry is "NAME,NAME=ORDER". */
static struct strings names_in(const char *entry)
{
    return split(text("%.*s", (int)strcspn(entry, "="), entry), NAME_SEPARATORS);
}

/* Of two entries for one name Wine takes the last, but it tries "*name" before "name". */
const char *opengl32_order(const char *overrides)
{
    const char *order = NULL, *starred_order = NULL;
    struct strings entries = split(overrides ? overrides : "", ";");
    for (size_t i = 0; i < entries.count; i++) {
        const char *sign = strchr(entries.items[i], '=');
        struct strings names = names_in(entries.items[i]);
        for (size_t j = 0; sign && j < names.count; j++) {
            if (names_opengl32(names.items[j]))
                *(names.items[j][0] == '*' ? &starred_order : &order) = sign + 1;
        }
    }
    return starred_order ? starred_order : order;
}

static bool is_native_then_builtin(const char *order)
{
    struct strings words = split(order ? order : "", NAME_SEPARATORS);
    return words.count >= 2 && tolower((unsigned char)words.items[0][0]) == 'n' &&
           tolower((unsigned char)words.items[1][0]) == 'b';
}

static const char *without_opengl32(const char *entry)
{
    struct strings names = names_in(entry);
    const char *others = "";
    bool has_it = false;
    for (size_t i = 0; i < names.count; i++) {
        if (names_opengl32(names.items[i]))
            has_it = true;
        else
            others = join_lists(others, ',', names.items[i]);
    }
    return !has_it ? entry : *others ? text("%s%s", others, strchrnul(entry, '=')) : "";
}

static bool is_folder_of_layer(const char *path)
{
    return strcmp(basename(directory_of(text("%s/x", path))), "kotorgl") == 0;
}

bool has_layer(enum variable variable, const char *value)
{
    if (variable == VARIABLE_OVERRIDES || variable == VARIABLE_OPENGL32)
        return is_native_then_builtin(variable == VARIABLE_OPENGL32 ? value
                                                                    : opengl32_order(value));
    struct strings folders = split(value ? value : "", variable == VARIABLE_DLL_PATH ? ":" : "");
    for (size_t i = 0; i < folders.count; i++) {
        if (is_folder_of_layer(folders.items[i]))
            return true;
    }
    return false;
}

const char *without_layer(enum variable variable, const char *value)
{
    if (!value || variable == VARIABLE_OPENGL32 || variable == VARIABLE_LIBRARIES)
        return "";
    const char *separator = variable == VARIABLE_OVERRIDES ? ";" : ":", *rest = "";
    struct strings entries = split(value, separator);
    for (size_t i = 0; i < entries.count; i++) {
        const char *entry = entries.items[i];
        if (variable == VARIABLE_OVERRIDES)
            rest = join_lists(rest, *separator, without_opengl32(entry));
        else if (!is_folder_of_layer(entry))
            rest = join_lists(rest, *separator, entry);
    }
    return rest;
}

const char *with_layer(enum variable variable, const char *value, const char *libraries)
{
    const char *rest = without_layer(variable, value);
    if (variable == VARIABLE_OVERRIDES)
        return join_lists(rest, ';', "opengl32=" ORDER);
    if (variable == VARIABLE_DLL_PATH)
        return join_lists(strchr(libraries, ':') ? NULL : libraries, ':', rest);
    return variable == VARIABLE_OPENGL32 ? ORDER : libraries;
}
