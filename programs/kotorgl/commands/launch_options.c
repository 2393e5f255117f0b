#include "commands/launch_options.h"

#include <stdio.h>
#include <string.h>

#include "launch/environment.h"
#include "steam/tool_folder.h"
#include "util/locations.h"

static const char *assignments(void)
{
    const char *libraries = shell_word(library_directory());
    return text("WINEDLLOVERRIDES=\"opengl32=n,b\"%s KOTORGL_LIBDIR=%s",
                libraries_fit_in_a_list() ? text(" WINEDLLPATH=%s", libraries) : "", libraries);
}

static void print_for_steam(const struct steam *steam)
{
    bool has_tool = steam && read_tool_folder(steam).installed;
    printf("\nIn Steam, %s the game's launch options (Properties, General) to:\n"
           "    %s %%command%%\n",
           has_tool ? "nothing needs setting while kotorgl is picked under Compatibility.\n"
                      "For a plain Proton, set"
                    : "set",
           assignments());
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
           assignments(), basename(game->executable));
}

void print_launch_options(const struct game *game)
{
    enum launcher launcher = game->launcher;
    bool any = launcher == LAUNCHER_WINE || launcher == LAUNCHER_UNKNOWN;
    if (any || launcher == LAUNCHER_STEAM)
        print_for_steam(game->steam);
    if (any || launcher == LAUNCHER_HEROIC)
        print_for_heroic();
    if (any || launcher == LAUNCHER_LUTRIS)
        print_with_override("Lutris, under the game's Configure, Runner options", "System options");
    if (launcher == LAUNCHER_BOTTLES)
        print_with_override("Bottles, under the bottle's Settings", "the same Settings");
    if (any)
        print_for_wine(game);
}
