#include "launch/wines.h"

#include "util/files.h"
#include "util/locations.h"

static struct wine *new_wine(const char *origin, const char *program)
{
    struct wine *wine = allocate(sizeof *wine);
    *wine = (struct wine){.origin = origin, .program = program};
    return wine;
}

struct wine *wine_of_proton(const struct proton *proton, const struct steam *steam)
{
    struct wine *wine =
        new_wine(steam ? steam_name(steam) : NULL, text("%s/proton", proton->directory));
    wine->proton = proton;
    wine->steam = steam;
    return wine;
}

struct wine *default_wine(void)
{
    if (variable("WINE"))
        return new_wine("WINE", variable("WINE"));
    const char *path = find_on_path("wine");
    return path ? new_wine("PATH", path) : NULL;
}

static void add_once(struct wine **wines, struct wine *wine)
{
    while (*wines && !is_same_file((*wines)->program, wine->program))
        wines = &(*wines)->next;
    if (!*wines)
        *wines = wine;
}

static void add_runners_in(struct wine **wines, const char *origin, const char *directory)
{
    struct strings runners = paths_in(directory);
    for (size_t i = 0; i < runners.count; i++) {
        const struct proton *proton = proton_at(runners.items[i]);
        struct wine *wine = proton ? wine_of_proton(proton, NULL)
                                   : new_wine(NULL, text("%s/bin/wine", runners.items[i]));
        wine->origin = origin;
        if (is_regular_file(wine->program))
            add_once(wines, wine);
    }
}

static void add_runners(struct wine **wines)
{
    static const struct {
        const char *origin, *flatpak, *folder;
        bool is_in_config;
    } places[] = {
        {"Lutris", "net.lutris.Lutris", "lutris/runners/wine", false},
        {"Lutris", "net.lutris.Lutris", "lutris/runners/proton", false},
        {"Heroic", "com.heroicgameslauncher.hgl", "heroic/tools/wine", true},
        {"Heroic", "com.heroicgameslauncher.hgl", "heroic/tools/proton", true},
        {"Bottles", "com.usebottles.bottles", "bottles/runners", false},
    };
    for (size_t i = 0; i < sizeof places / sizeof places[0]; i++) {
        const char *native = places[i].is_in_config
                                 ? xdg_directory("XDG_CONFIG_HOME", ".config")
                                 : xdg_directory("XDG_DATA_HOME", ".local/share");
        const char *flatpak = in_home(
            text(".var/app/%s/%s", places[i].flatpak, places[i].is_in_config ? "config" : "data"));
        add_runners_in(wines, places[i].origin, text("%s/%s", native, places[i].folder));
        add_runners_in(wines, places[i].origin, text("%s/%s", flatpak, places[i].folder));
    }
}

struct wine *find_wines(void)
{
    struct wine *wines = default_wine();
    for (const struct steam *steam = find_steams(); steam; steam = steam->next) {
        for (const struct proton *proton = find_protons(steam); proton; proton = proton->next)
            add_once(&wines, wine_of_proton(proton, steam));
    }
    add_runners(&wines);
    return wines;
}
