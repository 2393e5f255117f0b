#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands/commands.h"
#include "commands/game_arguments.h"
#include "game/search.h"
#include "games/kotor/description.h"
#include "install/cache.h"
#include "install/removal.h"
#include "install/state.h"
#include "steam/proton_lookup.h"
#include "steam/settings.h"
#include "steam/tool_folder.h"
#include "util/files.h"
#include "util/locations.h"

#define NEWEST "newest"

struct options {
    const char *proton, *steam;
    bool list, remove;
};

/* Takes "--name VALUE" or "--name=VALUE". */
static bool take_value(char ***word, const char *name, const char **value)
{
    const char *rest = after_prefix(**word, name);
    if (!rest || (*rest && *rest != '='))
        return false;
    *value = *rest ? rest + 1 : *++*word;
    if (!*value || !**value)
        fail_usage("%s needs a value", name);
    return true;
}

static struct options parse_options(char **word)
{
    struct options options = {0};
    for (; *word; word++) {
        if (strcmp(*word, "--list") == 0)
            options.list = true;
        else if (strcmp(*word, "--remove") == 0)
            options.remove = true;
        else if (!take_value(&word, "--proton", &options.proton) &&
                 !take_value(&word, "--steam", &options.steam))
            fail_usage("steam-tool has no option %s", *word);
    }
    if (options.list + options.remove + (options.proton != NULL) > 1)
        fail_usage("steam-tool takes only one of --proton, --list and --remove");
    return options;
}

/* If this command runs from some Steam's compatibilitytools.d, that Steam counts too, even in an
 * unusual place. */
static const struct steam *choose_steams(const char *root, const char *typed)
{
    const char *above = own_tarball() ? directory_of(own_tarball()) : "";
    struct steam *steams = root ? steam_at(root) : find_steams(), **place = &steams;
    if (root && !steams)
        fail("%s is not Steam's folder: it has no steamapps", root);
    if (!root && strcmp(basename(above), "compatibilitytools.d") == 0) {
        while (*place && !is_same_file((*place)->root, directory_of(above)))
            place = &(*place)->next;
        if (!*place)
            *place = steam_at(directory_of(above));
    }
    if (!steams)
        fail("found no Steam: neither native, Flatpak nor Snap.\n"
             "Start Steam once, or name its folder:\n    %s %s --steam DIR",
             own_command(), typed);
    return steams;
}

static const char *describe_protons(const struct proton *protons, const char *chosen)
{
    const char *lines = protons ? "" : "\n    no Proton";
    for (const struct proton *proton = protons; proton; proton = proton->next)
        lines = text("%s\n  %c %-28s %-28s runtime %s", lines,
                     chosen && is_same_file(chosen, proton->directory) ? '*' : ' ', proton->name,
                     proton->version, *proton->runtime ? proton->runtime : "none");
    return lines;
}

/* What the player picked for the game in Steam is the latest word, unless a Proton was named. That
 * pick is lost once kotorgl is picked, so an update has to keep the earlier choice. */
static const struct proton *choose_unasked(const struct steam *steam,
                                           const struct tool_folder *tool,
                                           const struct proton *protons, enum choice_reason *reason)
{
    const struct proton *picked =
        find_mapped_proton(protons, steam, kotor_description.steam_app_id);
    *reason = tool->reason;
    if (tool->reason == CHOSEN_AS_NEWEST)
        return protons;
    if (picked && tool->reason == CHOSEN_BY_DEFAULT)
        return picked;
    const struct proton *proton = tool->proton ? find_proton_again(protons, tool->proton) : NULL;
    if (proton)
        return proton;

    *reason = CHOSEN_BY_DEFAULT;
    proton = picked || !tool->proton ? picked
                                     : find_nearest_proton(protons, tool->runtime, tool->proton);
    if (!proton)
        proton = find_mapped_proton(protons, steam, STEAM_DEFAULT);
    if (!proton)
        proton = protons;
    if (proton && tool->proton)
        notice("%s has gone, so %s takes its place", tool->proton, proton->name);
    return proton;
}

static void say_what_is_left(const struct steam *steam, bool changed)
{
    const char *app_id = kotor_description.steam_app_id;
    if (has_former_name_picked(steam, app_id))
        puts("Steam still has the tool under its former internal name, and cannot start it so.\n"
             "Restart Steam. In the game's Properties, under Compatibility, pick kotorgl again.");
    else if (!is_tool_picked(steam, app_id))
        puts("Restart Steam. " PICK_THE_TOOL);
    else if (changed)
        puts("Restart Steam. kotorgl is already picked for the game.");
}

/* The tool can tell of this only in a file, which nobody reads while the game starts well. */
static void warn_about_neighbour(const struct steam *steam)
{
    for (const struct game *game = find_games(); game; game = game->next) {
        if (!is_steams_own(game) || game->is_leftover ||
            !is_same_file(game->steam->root, steam->root))
            continue;
        struct install_state state = read_install_state(game->directory);
        if (neighbour_advice(&state))
            printf("\nThe game will start without kotorgl for now.\n%s\n",
                   neighbour_advice(&state));
    }
}

static bool install_for(const struct steam *steam, const char *name)
{
    struct tool_folder tool = read_tool_folder(steam);
    if (tool.foreign) {
        notice("%s is not kotorgl's tool. Move it away, then try again.", tool.path);
        return false;
    }
    const struct proton *protons = find_protons(steam), *proton = protons;
    enum choice_reason reason = CHOSEN_AS_NEWEST;
    if (!name) {
        proton = choose_unasked(steam, &tool, protons, &reason);
    } else if (strcmp(name, NEWEST) != 0) {
        proton = find_named_proton(protons, name);
        reason = CHOSEN_BY_NAME;
    }
    if (!proton && name && reason == CHOSEN_BY_NAME) {
        notice("found no Proton called %s. %s in %s has:%s", name, steam_name(steam), steam->root,
               describe_protons(protons, NULL));
        return false;
    }
    if (!proton) {
        notice(
            "%s in %s has no Proton.\nInstall one from the Tools in its library, then try again.",
            steam_name(steam), steam->root);
        return false;
    }

    bool changed = write_tool_folder(&tool, proton, reason);
    printf("%s: %s %s\n    It starts %s (%s).\n", steam_name(steam),
           !tool.installed ? "installed the tool in"
           : changed       ? "updated the tool in"
                           : "the tool is up to date in",
           tool.path, proton->name, proton->version);
    say_what_is_left(steam, changed);
    warn_about_neighbour(steam);
    return true;
}

/* Newer Wines load the DLLs even with no override, so removing the tool must remove them too. A
 * game keeps them if "kotorgl install" put them there. */
static void remove_from_games(const struct steam *steam)
{
    for (const struct game *game = find_games(); game; game = game->next) {
        const char *directory = game->directory;
        if (game->steam && strcmp(game->steam->root, steam->root) == 0 &&
            has_layer_files(directory) && !read_install_record(directory).is_by_install &&
            access(directory, W_OK) == 0 && remove_layer(directory))
            printf("Removed kotorgl from %s\n", directory);
    }
}

static void remove_from(const struct steam *steams)
{
    /* The games come first: checking their DLLs needs this command's own libraries, which may be in
     * a tool folder that is about to go. */
    for (const struct steam *steam = steams; steam; steam = steam->next) {
        if (read_tool_folder(steam).installed)
            remove_from_games(steam);
    }
    for (const struct steam *steam = steams; steam; steam = steam->next) {
        struct tool_folder tool = read_tool_folder(steam);
        /* Steam has forgotten the player's Proton, and the tool's note of it is about to go. */
        const struct proton *proton = proton_of_tool(steam);
        /* A first install that was killed leaves a folder without the script. */
        if (!tool.foreign && is_directory(tool.path))
            remove_tool_folder(&tool);
        printf(tool.installed ? "%s: removed the tool from %s\n"
                              : "%s: the tool is not installed in %s\n",
               steam_name(steam), directory_of(tool.path));
        if (tool.installed)
            printf("    Restart Steam, and pick %s under Compatibility.\n",
                   proton ? proton->name : "a Proton");
    }
    clear_cache();
}

static void list(const struct steam *steam)
{
    struct tool_folder tool = read_tool_folder(steam);
    const struct proton *proton = proton_of_tool(steam);
    const char *state = !tool.installed ? "is not installed"
                        : proton        ? text("starts %s", proton->directory)
                                        : text("has no Proton for runtime %s", tool.runtime);
    printf("%s in %s: the tool %s%s\n", steam_name(steam), steam->root, state,
           describe_protons(find_protons(steam), proton ? proton->directory : NULL));
    if (tool.last_problem)
        printf("At the last start it said:\n%s", tool.last_problem);
}

static int steam_tool(char **arguments)
{
    struct options options = parse_options(arguments);
    const struct steam *steams = choose_steams(options.steam, as_typed("steam-tool", arguments));
    if (options.remove) {
        remove_from(steams);
        return EXIT_SUCCESS;
    }
    bool installed = false;
    for (const struct steam *steam = steams; steam; steam = steam->next) {
        if (options.list)
            list(steam);
        else
            installed |= install_for(steam, options.proton);
    }
    return installed || options.list ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command steam_tool_command = {
    .name = "steam-tool",
    .help = "  kotorgl steam-tool [--proton NAME | --list | --remove] [--steam DIR]\n"
            "      Install or update the compatibility tool in each Steam, or in the one in DIR.\n"
            "      It starts the Proton that the game had, or the one named: a name, a path\n"
            "      or '" NEWEST "'. Updates keep that choice.\n"
            "      --list shows the Protons, and --remove takes the tool out.\n",
    .run = steam_tool,
};
