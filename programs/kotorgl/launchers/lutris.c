/* Lutris has a file for each game, games/NAME.yml, above runners/wine.yml and system.yml. It builds
 * WINEDLLOVERRIDES itself, from a table that replaces the runner's; variables add to those below.
 */
#include <string.h>

#include "game/launcher_files.h"
#include "game/program.h"
#include "launchers/format.h"
#include "launchers/yaml_tree.h"
#include "util/files.h"
#include "util/locations.h"

#define OVERRIDES "wine", "overrides"
#define VARIABLES "system", "env"

static const char *path_in(yaml_document_t *file, const char *key)
{
    const char *path = yaml_value(file, LIST("game", key));
    return path && after_prefix(path, "~/") ? in_home(path + 2) : path;
}

/* A relative program starts at the game's folder, which only Lutris's database has. Its installers
 * make that the prefix. */
static bool starts_game(yaml_document_t *file, const struct game *game)
{
    const char *program = path_in(file, "exe"), *prefix = path_in(file, "prefix");
    const char *working = path_in(file, "working_dir"), *base = prefix ? prefix : working;
    const char *path = program && (base || program[0] == '/')
                           ? resolve_program(program, base ? base : "/", base ? base : "/")
                           : NULL;
    const char *folder = path ? directory_of(path) : working;
    return folder && is_same_file(folder, game->directory);
}

static void find(const char *home, const struct game *game, struct strings *files)
{
    struct strings paths = lutris_game_files(home);
    for (size_t i = 0; i < paths.count; i++) {
        if (starts_game(parse_yaml(read_text(paths.items[i])), game))
            add_string(files, paths.items[i]);
    }
}

static yaml_document_t *level_below(const char *path, const char *name)
{
    return parse_yaml(read_text(text("%s/%s", directory_of(directory_of(path)), name)));
}

static const char *key_in(yaml_document_t *file, enum variable variable)
{
    return key_among(yaml_keys(file, LIST(OVERRIDES)), variable);
}

static const char *value_in(yaml_document_t *file, enum variable variable)
{
    const char *name = key_in(file, variable);
    return yaml_value(file, variable == VARIABLE_OPENGL32 ? LIST(OVERRIDES, name)
                                                          : LIST(VARIABLES, name));
}

static const char *get(struct settings_tree tree, enum variable variable)
{
    return value_in(tree.root, variable);
}

static const char *inherited(const char *path, enum variable variable)
{
    const char *value = value_in(level_below(path, "runners/wine.yml"), variable);
    return value ? value : value_in(level_below(path, "system.yml"), variable);
}

static const char *override_in(yaml_document_t *file, const char *name)
{
    const char *order = yaml_value(file, LIST(OVERRIDES, name));
    return order ? order : "";
}

static bool set(struct settings_tree tree, enum variable variable, const char *value)
{
    if (variable != VARIABLE_OPENGL32)
        return yaml_set(tree.root, LIST(VARIABLES, variable_name(variable)), value);
    if (value && !yaml_has(tree.root, LIST(OVERRIDES))) {
        yaml_document_t *runner = level_below(tree.path, "runners/wine.yml");
        struct strings names = yaml_keys(runner, LIST(OVERRIDES));
        for (size_t i = 0; i < names.count; i++)
            yaml_set(tree.root, LIST(OVERRIDES, names.items[i]),
                     override_in(runner, names.items[i]));
    }
    return yaml_set(tree.root, LIST(OVERRIDES, key_in(tree.root, variable)), value);
}

static bool has_only_runners_overrides(struct settings_tree tree)
{
    yaml_document_t *runner = level_below(tree.path, "runners/wine.yml");
    struct strings names = yaml_keys(tree.root, LIST(OVERRIDES));
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (!yaml_has(runner, LIST(OVERRIDES, name)) ||
            strcmp(override_in(runner, name), override_in(tree.root, name)) != 0)
            return false;
    }
    return true;
}

static void tidy(struct settings_tree tree, struct settings_tree original)
{
    if (!yaml_has(original.root, LIST(OVERRIDES)) && has_only_runners_overrides(tree))
        yaml_set(tree.root, LIST(OVERRIDES), NULL);
    remove_added_mapping(tree.root, original.root, LIST("wine"));
    remove_added_mapping(tree.root, original.root, LIST(VARIABLES));
    remove_added_mapping(tree.root, original.root, LIST("system"));
}

const struct launcher_format lutris_format = {
    .launcher = LAUNCHER_LUTRIS,
    .name = "Lutris",
    .override = VARIABLE_OPENGL32,
    .find = find,
    .parse = parse_yaml,
    .print = print_yaml,
    .get = get,
    .inherited = inherited,
    .set = set,
    .tidy = tidy,
};
