#include "steam/steam.h"

#include <stdlib.h>
#include <string.h>

#include "util/files.h"
#include "util/locations.h"
#include "util/vdf.h"

#define FLATPAK_HOME ".var/app/com.valvesoftware.Steam/"
#define SNAP_HOME "snap/steam/common/"

/* Steam takes the name in any letter case; a library that Windows made has "SteamApps". */
static struct strings app_folders_in(const char *library)
{
    struct strings found = {0}, paths = paths_in(library);
    for (size_t i = paths.count; i > 0; i--) {
        const char *path = paths.items[i - 1];
        bool is_again = found.count > 0 && is_same_file(path, found.items[0]);
        if (strcasecmp(basename(path), "steamapps") == 0 && is_directory(path) && !is_again)
            append_string(&found, path);
    }
    return found;
}

static bool is_library(const char *path)
{
    return app_folders_in(path).count > 0;
}

static void add_library(struct steam *steam, const char *library)
{
    struct strings folders = app_folders_in(library);
    for (size_t i = 0; i < folders.count; i++)
        add_string(&steam->app_folders, folders.items[i]);
}

/* Flatpak Steam writes paths as it sees them, with its own folder in the place of HOME. */
static const char *outside_sandbox(const struct steam *steam, const char *path)
{
    const char *below_home = after_prefix(path, in_home(""));
    if (steam->kind != STEAM_FLATPAK || !below_home)
        return path;
    const char *private_path = in_home(text(FLATPAK_HOME "%s", below_home));
    return is_library(private_path) ? private_path : path;
}

static void add_listed_libraries(struct steam *steam, const char *folder)
{
    const struct vdf *folders =
        vdf_child(read_vdf(text("%s/libraryfolders.vdf", folder)), "libraryfolders");
    for (const struct vdf *entry = folders ? folders->children : NULL; entry; entry = entry->next) {
        /* Before 2021 an entry was the path itself. */
        const char *path = entry->value ? entry->value : vdf_value(entry, "path");
        if (!path || path[0] != '/')
            continue;
        path = outside_sandbox(steam, path);
        if (is_library(path))
            add_library(steam, absolute_path(path));
        else
            add_string(&steam->missing_libraries, path);
    }
}

struct steam *read_steam(const char *root)
{
    struct steam *steam = allocate(sizeof *steam);
    steam->root = is_directory(root) ? absolute_path(root) : root;
    const char *both_names = text("%s\n%s", root, steam->root);
    steam->kind = strstr(both_names, FLATPAK_HOME) ? STEAM_FLATPAK
                  : strstr(both_names, SNAP_HOME)  ? STEAM_SNAP
                                                   : STEAM_NATIVE;
    add_library(steam, steam->root);
    for (size_t i = 0, own = steam->app_folders.count; i < own; i++)
        add_listed_libraries(steam, steam->app_folders.items[i]);
    add_listed_libraries(steam, text("%s/config", steam->root));
    return steam;
}

struct steam *steam_at(const char *root)
{
    return is_library(root) ? read_steam(root) : NULL;
}

struct steam *find_steams(void)
{
    const char *roots[] = {
        in_home(".steam/root"),
        in_home(".steam/steam"),
        in_home(".steam/debian-installation"),
        text("%s/Steam", xdg_directory("XDG_DATA_HOME", ".local/share")),
        in_home(".local/share/Steam"),
        in_home(FLATPAK_HOME "data/Steam"),
        in_home(FLATPAK_HOME ".local/share/Steam"),
        in_home(SNAP_HOME ".steam/root"),
        in_home(SNAP_HOME ".local/share/Steam"),
    };
    struct steam *steams = NULL;
    for (size_t i = 0; i < sizeof roots / sizeof roots[0]; i++) {
        struct steam **place = &steams;
        while (*place && !is_same_file((*place)->root, roots[i]))
            place = &(*place)->next;
        if (!*place)
            *place = steam_at(roots[i]);
    }
    return steams;
}

const char *find_steam_app(const struct steam *steam, const char *app_id)
{
    for (size_t i = 0; i < steam->app_folders.count; i++) {
        const char *apps = steam->app_folders.items[i], *common = find_in_any_case(apps, "common");
        const struct vdf *manifest = read_vdf(text("%s/appmanifest_%s.acf", apps, app_id));
        const char *name = vdf_value(vdf_child(manifest, "AppState"), "installdir");
        const char *folder = common && name && *name ? find_in_any_case(common, name) : NULL;
        if (folder)
            return folder;
    }
    return NULL;
}

const char *steam_name(const struct steam *steam)
{
    static const char *const names[] = {
        [STEAM_NATIVE] = "Steam", [STEAM_FLATPAK] = "Flatpak Steam", [STEAM_SNAP] = "Snap Steam"};
    return names[steam->kind];
}
