/* Bottles keeps one table of overrides and one of variables for a whole bottle, in its bottle.yml.
 */
#include "game/launcher_files.h"
#include "launchers/format.h"
#include "launchers/yaml_tree.h"
#include "util/files.h"

static bool holds_game(const char *bottle, const char *file, const struct game *game)
{
    if (after_prefix(game->directory, text("%s/", absolute_path(bottle))))
        return true;
    struct strings programs = paths_under_keys(file, LIST("path"));
    for (size_t i = 0; i < programs.count; i++) {
        if (is_same_file(directory_of(programs.items[i]), game->directory))
            return true;
    }
    return false;
}

static void find(const char *home, const struct game *game, struct strings *files)
{
    struct strings bottles = bottle_folders(home);
    for (size_t i = 0; i < bottles.count; i++) {
        const char *file = text("%s/bottle.yml", bottles.items[i]);
        if (is_regular_file(file) && holds_game(bottles.items[i], file, game))
            add_string(files, file);
    }
}

static const char *table_of(enum variable variable)
{
    return variable == VARIABLE_OPENGL32 ? "DLL_Overrides" : "Environment_Variables";
}

static const char *key_in(struct settings_tree tree, enum variable variable)
{
    return key_among(yaml_keys(tree.root, LIST(table_of(variable))), variable);
}

static const char *get(struct settings_tree tree, enum variable variable)
{
    return yaml_value(tree.root, LIST(table_of(variable), key_in(tree, variable)));
}

static bool set(struct settings_tree tree, enum variable variable, const char *value)
{
    return yaml_set(tree.root, LIST(table_of(variable), key_in(tree, variable)), value);
}

static void tidy(struct settings_tree tree, struct settings_tree original)
{
    remove_added_mapping(tree.root, original.root, LIST(table_of(VARIABLE_OPENGL32)));
    remove_added_mapping(tree.root, original.root, LIST(table_of(VARIABLE_LIBRARIES)));
}

const struct launcher_format bottles_format = {
    .launcher = LAUNCHER_BOTTLES,
    .name = "Bottles",
    .override = VARIABLE_OPENGL32,
    .find = find,
    .parse = parse_yaml,
    .print = print_yaml,
    .get = get,
    .set = set,
    .tidy = tidy,
};
