#include "launch_options.h"

#include <stdio.h>
#include <string.h>

#include "environment.h"
#include "locations.h"

static const char *assignments(void)
{
    const char *libraries = shell_word(library_directory());
    return text("WINEDLLOVERRIDES=\"opengl32=n,b\"%s KOTORGL_LIBDIR=%s",
                libraries_fit_in_a_list() ? text(" WINEDLLPATH=%s", libraries) : "", libraries);
}

static void print_for_steam(const struct steam *steam)
{
    printf("\nIn Steam, set the game's launch options (Properties, General) to:\n"
           "    %s %%command%%\n",
           assignments());
    /* The runtime's container shares HOME, and a sandbox only Steam's own folders. */
    if (steam &&
        !after_prefix(library_directory(),
                      steam->kind == STEAM_NATIVE ? in_home("") : text("%s/", steam->root)))
        printf("%s may not let the game see that folder, and the layer then takes its slower,\n"
               "direct road. \"%s steam-tool\" avoids that, and needs no launch options.\n",
               steam_name(steam), own_command());
}

static void print_variables(const char *where)
{
    printf("\nIn %s, add these environment variables:\n"
           "    WINEDLLOVERRIDES  opengl32=n,b\n",
           where);
    if (libraries_fit_in_a_list())
        printf("    WINEDLLPATH       %s\n", library_directory());
    printf("    KOTORGL_LIBDIR    %s\n", library_directory());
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
    switch (game->launcher) {
    case LAUNCHER_STEAM:
        print_for_steam(game->steam);
        break;
    case LAUNCHER_HEROIC:
        print_variables("Heroic, under the game's Settings, Advanced");
        break;
    case LAUNCHER_LUTRIS:
        print_variables("Lutris, under the game's Configure, System options");
        break;
    case LAUNCHER_BOTTLES:
        print_variables("Bottles, under the bottle's Settings");
        break;
    case LAUNCHER_WINE:
    case LAUNCHER_UNKNOWN:
        print_for_steam(NULL);
        print_variables("Lutris, Heroic or Bottles");
        print_for_wine(game);
        break;
    }
}
