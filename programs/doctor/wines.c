#include "wines.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "child.h"
#include "examinations.h"
#include "files.h"
#include "findings.h"
#include "locations.h"

enum { VERSION_SECONDS = 10, OLDEST_TESTED_WINE = 8 };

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
    char *folders = text("%s", variable("PATH") ? variable("PATH") : "");
    for (const char *folder; (folder = strsep(&folders, ":"));) {
        const char *path = text("%s/wine", *folder ? folder : ".");
        if (is_regular_file(path) && access(path, X_OK) == 0)
            return new_wine("PATH", path);
    }
    return NULL;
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

static void describe_proton(const struct wine *wine)
{
    static const struct {
        const char *road, *phrase;
    } roads[] = {
        [DLL_PATH_KEPT] = {"batch", "the batch road"},
        [DLL_PATH_OVERWRITTEN] = {"direct", "the direct road, since it overwrites WINEDLLPATH"},
        [DLL_PATH_UNKNOWN] = {"unknown", "the batch road if it keeps WINEDLLPATH, else the direct"},
    };
    const struct proton *proton = wine->proton;
    found_ok("proton", "%s (%s), from %s: %s", proton->name, proton->version, wine->origin,
             roads[proton->dll_path].phrase);
    add_fact("version", proton->version);
    add_fact("road", roads[proton->dll_path].road);
    add_fact("path", proton->directory);
}

/* Debian's wrapper may print advice first. */
static const char *version_in(const char *lines)
{
    for (const char *line; (line = next_line(&lines));) {
        if (after_prefix(line, "wine-"))
            return line;
    }
    return NULL;
}

static void describe_wine(const struct wine *wine)
{
    struct child answer =
        run_program((const char *[]){wine->program, "--version", NULL}, VERSION_SECONDS);
    const char *version = version_in(answer.output);
    if (!version) {
        const char *silence = text("it %s", answer.mishap ? answer.mishap : "printed nothing");
        found_warning("wine-broken",
                      "Install it again, or use another. A Flatpak's runner may start only there.",
                      "%s, from %s, does not tell its version: %s", wine->program, wine->origin,
                      *last_line(answer.output) ? last_line(answer.output) : silence);
    } else if (atoi(after_prefix(version, "wine-")) < OLDEST_TESTED_WINE) {
        found_warning("wine-old", "Use Wine 8 or later.",
                      "%s, from %s, is older than any that kotorgl is tested with.", version,
                      wine->origin);
        add_fact("road", "unknown");
    } else {
        found_ok("wine", "%s, from %s: the batch road", version, wine->origin);
        add_fact("road", "batch");
    }
    add_fact("version", version);
    add_fact("path", wine->program);
}

void examine_wines(void)
{
    const struct wine *wines = find_wines();
    if (!wines)
        found_problem("wine-none",
                      "Install a Proton from the Tools in Steam's library, or Wine with its 32-bit "
                      "libraries.\nIf you have a Wine elsewhere, set WINE to its path.",
                      "There is no Wine or Proton.");
    for (const struct wine *wine = wines; wine; wine = wine->next) {
        if (wine->proton)
            describe_proton(wine);
        else
            describe_wine(wine);
    }
}
