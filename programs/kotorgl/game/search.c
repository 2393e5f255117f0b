#include "game/search.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "game/launcher_files.h"
#include "util/files.h"
#include "util/locations.h"

/* Enough for drive_c/Program Files/Steam/steamapps/common/swkotor. */
enum { DEPTH_IN_PREFIX = 5 };
/* Steam numbers the games that are not its own from 2^31. */
enum { DIGITS_OF_SHORTCUT = 10 };

struct search {
    struct game *games;
    struct game origin; /* the launcher and the Steam of the games that are found next */
};

bool is_steams_own(const struct game *game)
{
    return game->steam && !game->wine_prefix;
}

static void look_at(struct search *search, const char *directory)
{
    const struct game_description *description = game_in(directory);
    if (!description)
        return;
    struct game **place = &search->games;
    for (; *place; place = &(*place)->next) {
        if (is_same_file((*place)->directory, directory))
            return;
    }
    struct game *game = *place = allocate(sizeof *game);
    *game = search->origin;
    game->directory = absolute_path(directory);
    game->description = description;
    game->executable = find_in_any_case(game->directory, description->executable);
    const char *drive = strstr(game->directory, "/drive_c/");
    if (drive)
        game->wine_prefix = text("%.*s", (int)(drive - game->directory), game->directory);
}

/* A link is looked at but not entered, since those in a prefix lead to the whole of HOME. */
static void look_below(struct search *search, const char *top, int depth)
{
    struct strings level = {0};
    add_string(&level, top);
    for (; depth > 0; depth--) {
        struct strings next_level = {0};
        for (size_t i = 0; i < level.count; i++) {
            struct strings paths = paths_in(level.items[i]);
            for (size_t j = 0; j < paths.count; j++) {
                const char *path = paths.items[j];
                struct stat status;
                if (lstat(path, &status) != 0 || S_ISREG(status.st_mode) ||
                    strcasecmp(basename(path), "windows") == 0)
                    continue;
                look_at(search, path);
                if (S_ISDIR(status.st_mode) && depth > 1)
                    append_string(&next_level, path);
            }
        }
        level = next_level;
    }
}

static void look_in_prefix(struct search *search, const char *prefix)
{
    look_below(search, text("%s/drive_c", prefix), DEPTH_IN_PREFIX);
}

static void look_in_prefixes(struct search *search, const char *directory)
{
    struct strings prefixes = paths_in(directory);
    for (size_t i = 0; i < prefixes.count; i++)
        look_in_prefix(search, prefixes.items[i]);
}

/* Each value may be a program, its folder or a prefix. */
static void look_where_file_says(struct search *search, const char *file, const char *const *keys)
{
    struct strings paths = paths_under_keys(file, keys);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        look_at(search, is_regular_file(path) ? directory_of(path) : path);
        look_in_prefix(search, path);
    }
}

static void look_in_library(struct search *search, const char *apps)
{
    const char *common = find_in_any_case(apps, "common");
    if (common)
        look_below(search, common, 1);
    struct strings data = paths_in(text("%s/compatdata", apps));
    for (size_t i = 0; i < data.count; i++) {
        if (strlen(basename(data.items[i])) >= DIGITS_OF_SHORTCUT)
            look_in_prefix(search, text("%s/pfx", data.items[i]));
    }
}

static bool has_manifest(const struct game *game)
{
    const char *folder =
        is_steams_own(game) ? find_steam_app(game->steam, game->description->steam_app_id) : NULL;
    return folder && is_same_file(folder, game->directory);
}

/* Steam leaves a modded game's folder behind when it moves the game to another library. */
static void mark_leftovers(struct game *games)
{
    bool is_installed_somewhere = false;
    for (const struct game *game = games; game; game = game->next)
        is_installed_somewhere |= has_manifest(game);
    for (struct game *game = games; game; game = game->next)
        game->is_leftover = is_installed_somewhere && is_steams_own(game) && !has_manifest(game);
}

static void look_in_heroic(struct search *search, const char *home)
{
    const char *const *keys = LIST("install_path", "path", "executable");
    look_where_file_says(search, text("%s/gog_store/installed.json", home), keys);
    look_where_file_says(search, text("%s/nile_config/nile/installed.json", home), keys);
    look_where_file_says(search, text("%s/sideload_apps/library.json", home), keys);
}

static void look_in_lutris(struct search *search, const char *home)
{
    struct strings files = lutris_game_files(home);
    for (size_t i = 0; i < files.count; i++)
        look_where_file_says(search, files.items[i], LIST("exe", "working_dir", "prefix"));
}

static void look_in_bottles(struct search *search, const char *home)
{
    struct strings bottles = bottle_folders(home);
    for (size_t i = 0; i < bottles.count; i++) {
        look_in_prefix(search, bottles.items[i]);
        look_where_file_says(search, text("%s/bottle.yml", bottles.items[i]), LIST("path"));
    }
}

static const struct {
    const char *name, *folder, *flatpak;
    void (*look)(struct search *search, const char *home);
} launchers[] = {
    [LAUNCHER_HEROIC] = {"Heroic", "heroic", "com.heroicgameslauncher.hgl", look_in_heroic},
    [LAUNCHER_LUTRIS] = {"Lutris", "lutris", "net.lutris.Lutris", look_in_lutris},
    [LAUNCHER_BOTTLES] = {"Bottles", "bottles", "com.usebottles.bottles", look_in_bottles},
    [LAUNCHER_WINE] = {.name = "Wine"},
    [LAUNCHER_UNKNOWN] = {.name = "no known launcher"},
};

struct strings launcher_homes(enum launcher launcher)
{
    const char *flatpak = in_home(text(".var/app/%s", launchers[launcher].flatpak));
    const char *const *bases = LIST(xdg_directory("XDG_CONFIG_HOME", ".config"),
                                    xdg_directory("XDG_DATA_HOME", ".local/share"),
                                    text("%s/config", flatpak), text("%s/data", flatpak));
    struct strings homes = {0};
    for (; *bases; bases++)
        add_string(&homes, text("%s/%s", *bases, launchers[launcher].folder));
    return homes;
}

struct game *find_games(void)
{
    struct search search = {0};
    for (const struct steam *steam = find_steams(); steam; steam = steam->next) {
        search.origin = (struct game){.launcher = LAUNCHER_STEAM, .steam = steam};
        for (size_t i = 0; i < steam->app_folders.count; i++)
            look_in_library(&search, steam->app_folders.items[i]);
    }
    mark_leftovers(search.games);

    for (enum launcher which = LAUNCHER_HEROIC; which <= LAUNCHER_BOTTLES; which++) {
        struct strings homes = launcher_homes(which);
        search.origin = (struct game){.launcher = which};
        for (size_t i = 0; i < homes.count; i++)
            launchers[which].look(&search, homes.items[i]);
    }

    search.origin = (struct game){.launcher = LAUNCHER_WINE};
    if (variable("WINEPREFIX"))
        look_in_prefix(&search, variable("WINEPREFIX"));
    look_in_prefix(&search, in_home(".wine"));
    look_in_prefixes(&search,
                     text("%s/wineprefixes", xdg_directory("XDG_DATA_HOME", ".local/share")));
    look_in_prefixes(&search, in_home(".PlayOnLinux/wineprefix"));
    look_in_prefixes(&search, in_home("Games"));
    search.origin = (struct game){.launcher = LAUNCHER_UNKNOWN};
    look_below(&search, in_home("Games"), 2);
    return search.games;
}

struct game *without_leftovers(struct game *games)
{
    for (struct game **place = &games; *place;) {
        if ((*place)->is_leftover)
            *place = (*place)->next;
        else
            place = &(*place)->next;
    }
    return games;
}

const char *launcher_name(const struct game *game)
{
    return game->steam ? steam_name(game->steam) : launchers[game->launcher].name;
}

const struct game *only_game(const struct game *games, const char *command)
{
    if (!games)
        fail("found no %s in Steam, Heroic, Lutris, Bottles or a Wine prefix.\n"
             "Name its folder: %s %s GAME_DIR",
             known_executables(), own_command(), command);
    if (!games->next)
        return games;
    const char *choices = "";
    for (const struct game *game = games; game; game = game->next)
        choices = text("%s\n    %s %s %s    # %s", choices, own_command(), command,
                       shell_word(game->directory), launcher_name(game));
    fail("found the game in several folders. Choose one:%s", choices);
}

const struct game *choose_game(const char *argument, const char *command)
{
    if (!argument && !game_in("."))
        return only_game(without_leftovers(find_games()), command);

    const char *directory = argument ? argument : ".";
    if (is_regular_file(directory) && game_named_by(directory))
        directory = directory_of(directory);
    if (!list_directory(directory))
        fail("cannot read the folder %s: %m", directory);
    if (!game_in(directory))
        fail("there is no %s in %s. Name the folder that holds it.", known_executables(),
             directory);

    /* Only the search can tell which launcher it belongs to. */
    struct search search = {find_games(), {.launcher = LAUNCHER_UNKNOWN}};
    look_at(&search, directory);
    for (struct game *game = search.games; game; game = game->next) {
        if (is_same_file(game->directory, directory)) {
            game->next = NULL;
            return game;
        }
    }
    fail("%s has gone", directory);
}
