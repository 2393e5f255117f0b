/* Heroic has a file for each game, GamesConfig/APP.json, with the settings under the key APP. A
 * list of variables there replaces the one in its config.json. */
#include <string.h>

#include <jansson.h>

#include "launchers/format.h"
#include "util/files.h"

#define VARIABLES "enviromentOptions" /* as Heroic spells it */
#define EXTENSION ".json"

static const char *field(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static json_t *load(const char *path)
{
    return is_regular_file(path) ? json_load_file(path, 0, NULL) : NULL;
}

static void find(const char *home, const struct game *game, struct strings *files)
{
    static const struct {
        const char *file, *list, *app_key, *holder, *path_key;
    } stores[] = {
        {"gog_store/installed.json", "installed", "appName", NULL, "install_path"},
        {"nile_config/nile/installed.json", NULL, "id", NULL, "path"},
        {"sideload_apps/library.json", "games", "app_name", "install", "executable"},
    };
    for (size_t i = 0; i < sizeof stores / sizeof stores[0]; i++) {
        const json_t *root = load(text("%s/%s", home, stores[i].file));
        const json_t *list = stores[i].list ? json_object_get(root, stores[i].list) : root;
        for (size_t j = 0; j < json_array_size(list); j++) {
            const json_t *entry = json_array_get(list, j);
            const char *app = field(entry, stores[i].app_key);
            const char *path =
                field(stores[i].holder ? json_object_get(entry, stores[i].holder) : entry,
                      stores[i].path_key);
            if (app && path && !strchr(app, '/') &&
                is_same_file(is_directory(path) ? path : directory_of(path), game->directory))
                add_string(files, text("%s/GamesConfig/%s" EXTENSION, home, app));
        }
    }
}

static void *parse(const char *contents)
{
    json_t *root = json_loads(*contents ? contents : "{}", 0, NULL);
    return json_is_object(root) ? root : NULL;
}

static const char *print(void *root)
{
    return json_dumps(root, JSON_INDENT(2));
}

static const char *app_of(struct settings_tree tree)
{
    const char *name = basename(tree.path);
    return text("%.*s", (int)(strlen(name) - strlen(EXTENSION)), name);
}

static json_t *own_list(struct settings_tree tree)
{
    return json_object_get(json_object_get(tree.root, app_of(tree)), VARIABLES);
}

static json_t *default_list(const char *path)
{
    const json_t *root = load(text("%s/config.json", directory_of(directory_of(path))));
    json_t *list = json_object_get(json_object_get(root, "defaultSettings"), VARIABLES);
    return json_is_array(list) ? list : json_array();
}

static bool is_entry_for(const json_t *entry, enum variable variable)
{
    return field(entry, "key") && strcmp(field(entry, "key"), variable_name(variable)) == 0;
}

/* Heroic takes the last entry, and drops quotes around its value. */
static const char *value_in(const json_t *list, enum variable variable)
{
    const char *value = NULL;
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (is_entry_for(json_array_get(list, i), variable))
            value = field(json_array_get(list, i), "value");
    }
    size_t length = value ? strlen(value) : 0;
    bool is_quoted = length >= 2 && value[0] == '"' && value[length - 1] == '"';
    return !value ? NULL : is_quoted ? text("%.*s", (int)length - 2, value + 1) : text("%s", value);
}

static const char *get(struct settings_tree tree, enum variable variable)
{
    return value_in(own_list(tree) ? own_list(tree) : default_list(tree.path), variable);
}

static bool set(struct settings_tree tree, enum variable variable, const char *value)
{
    if (!json_object_get(tree.root, app_of(tree)))
        json_object_set_new(tree.root, app_of(tree), json_object());
    if (!own_list(tree))
        json_object_set_new(json_object_get(tree.root, app_of(tree)), VARIABLES,
                            default_list(tree.path));
    json_t *list = own_list(tree), *string = value ? json_string(value) : NULL;
    if (!json_is_array(list) || (value && !string))
        return false;

    bool was_there = false;
    for (size_t i = json_array_size(list); i-- > 0;) {
        if (!is_entry_for(json_array_get(list, i), variable))
            continue;
        was_there = true;
        if (value)
            json_object_set(json_array_get(list, i), "value", string);
        else
            json_array_remove(list, i);
    }
    if (value && !was_there)
        json_array_append_new(
            list, json_pack("{ss sO}", "key", variable_name(variable), "value", string));
    return true;
}

static void tidy(struct settings_tree tree, struct settings_tree original)
{
    if (!own_list(original) && json_equal(own_list(tree), default_list(tree.path)))
        json_object_del(json_object_get(tree.root, app_of(tree)), VARIABLES);
}

const struct launcher_format heroic_format = {
    .launcher = LAUNCHER_HEROIC,
    .name = "Heroic",
    .override = VARIABLE_OVERRIDES,
    .find = find,
    .parse = parse,
    .print = print,
    .get = get,
    .set = set,
    .tidy = tidy,
};
