#include "commands/launch_options.h"

#include <stdio.h>
#include <string.h>

#include "launchers/steam_merge.h"
#include "launchers/steam_options.h"
#include "steam/settings.h"
#include "steam/tool_folder.h"
#include "util/locations.h"

static void print_for_steam(const struct game *game)
{
    const struct steam *steam = game->steam;
    const char *saved =
        is_steams_own(game) ? saved_launch_options(steam, game->description->steam_app_id) : NULL;
    if (saved && read_steam_options(saved).verdict == OPTIONS_WITH_RUN) {
        puts("\nIn Steam, nothing needs setting: the launch options have kotorgl run.");
        return;
    }
    const char *merged = merge_into_options(saved ? saved : "");
    bool has_tool = steam && read_tool_folder(steam).installed;
    printf("\nIn Steam, %s the game's launch options (Properties, General) to:\n    %s\n",
           has_tool ? "nothing needs setting while kotorgl is picked under Compatibility.\n"
                      "For a plain Proton, set"
                    : "set",
           merged ? merged : text("%s %s", layer_assignments(NULL, NULL), COMMAND));
    if (saved && *saved)
        puts(merged ? "That has your present options in it."
                    : "Your present options could not be merged into that, so add them yourself.");
    /* Native Steam's container sees HOME. Flatpak and Snap Steam see only their own folders. */
    if (steam && !has_tool &&
        !after_prefix(library_directory(),
                      steam->kind == STEAM_NATIVE ? in_home("") : text("%s/", steam->root)))
        printf("%s may not let the game see that folder, and the layer then takes its slower,\n"
               "direct road. \"%s steam-tool\" avoids that, and needs no launch options.\n",
               steam_name(steam), own_command());
}

static void print_paths(void)
{
    if (libraries_fit_in_a_list())
        printf("    WINEDLLPATH       %s\n", library_directory());
    printf("    KOTORGL_LIBDIR    %s\n", library_directory());
}

static void print_for_heroic(void)
{
    puts("\nIn Heroic, under the game's Settings, Advanced, add these environment variables:\n"
         "    WINEDLLOVERRIDES  opengl32=n,b");
    print_paths();
}

/* Lutris replaces a WINEDLLOVERRIDES of the player's with its own. */
static void print_with_override(const char *overrides_place, const char *variables_place)
{
    printf("\nIn %s, add this DLL override:\n    opengl32          n,b\n"
           "and under %s these environment variables:\n",
           overrides_place, variables_place);
    print_paths();
}

static void print_for_wine(const struct game *game)
{
    printf("\nWith plain Wine, start the game like this:\n    cd %s && %s%s wine %s\n",
           shell_word(game->directory),
           game->wine_prefix ? text("WINEPREFIX=%s ", shell_word(game->wine_prefix)) : "",
           layer_assignments(NULL, NULL), basename(game->executable));
}

static void print_for(enum launcher launcher, const struct game *game)
{
    if (launcher == LAUNCHER_STEAM)
        print_for_steam(game);
    else if (launcher == LAUNCHER_HEROIC)
        print_for_heroic();
    else if (launcher == LAUNCHER_LUTRIS)
        print_with_override("Lutris, under the game's Configure, Runner options", "System options");
    else if (launcher == LAUNCHER_BOTTLES)
        print_with_override("Bottles, under the bottle's Settings", "the same Settings");
    else
        print_for_wine(game);
}

static void describe_file(const struct launcher_file *file, const struct game *game)
{
    if (file->obstacle) {
        printf("\n%s was left alone: %s.\nEither see to that and install again, or do this.\n",
               file->path, file->obstacle);
        print_for(file->launcher, game);
    } else if (file->contents) {
        printf("\n%s now starts the game through kotorgl. Its former settings are in\n    "
               "%s" BACKUP_SUFFIX "\n",
               file->launcher_name, file->path);
    } else {
        printf("\n%s already starts the game through kotorgl.\n", file->launcher_name);
    }
}

void print_launch_options(const struct game *game, const struct launcher_file *files)
{
    bool is_unknown = game->launcher == LAUNCHER_WINE || game->launcher == LAUNCHER_UNKNOWN;
    bool is_covered = is_unknown && files;
    for (const struct launcher_file *file = files; file; file = file->next) {
        describe_file(file, game);
        is_covered |= file->launcher == game->launcher;
    }
    if (is_covered)
        return;
    for (enum launcher other = LAUNCHER_STEAM; is_unknown && other <= LAUNCHER_LUTRIS; other++)
        print_for(other, game);
    print_for(game->launcher, game);
}
