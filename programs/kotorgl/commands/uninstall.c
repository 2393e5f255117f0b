#include <stdio.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "commands/game_arguments.h"
#include "game/search.h"
#include "install/cache.h"
#include "install/record.h"
#include "install/removal.h"
#include "util/files.h"

/* The only game that has the layer; NULL if there are games, and none has it. */
static const char *find_installed_game(void)
{
    struct game *games = find_games(), *installed = NULL, **tail = &installed;
    for (struct game *game = games; game; game = game->next) {
        if (has_layer_files(game->directory)) {
            *tail = game;
            tail = &game->next;
        }
    }
    *tail = NULL;
    /* Someone who has only tried the demo has a cache too. */
    if (!games)
        clear_cache();
    return games && !installed ? NULL : only_game(installed, "uninstall")->directory;
}

static const char *choose_directory(const char *argument)
{
    /* A launcher that removes the game leaves our files in its folder. */
    if (argument && is_directory(argument) && has_layer_files(argument))
        return absolute_path(argument);
    if (argument || game_in("."))
        return choose_game(argument, "uninstall")->directory;
    return find_installed_game();
}

static int uninstall(char **arguments)
{
    const char *directory = choose_directory(parse_game_arguments(arguments, "uninstall", NULL));
    bool was_configured = directory && read_install_record(directory).launcher_files.count > 0;
    if (!directory)
        puts("kotorgl is in none of the game folders that were found.");
    else if (remove_layer(directory))
        printf("Removed kotorgl from %s\n%s", directory,
               was_configured ? ""
                              : "Also take it out of the game's launch options or its choice of "
                                "compatibility tool.\n");
    else
        printf("kotorgl is not installed in %s\n", directory);
    clear_cache();
    return EXIT_SUCCESS;
}

const struct command uninstall_command = {
    .name = "uninstall",
    .help = "  kotorgl uninstall [GAME_DIR]\n"
            "      Leave the game's folder as it was, but for a kotorgl.ini that you edited.\n"
            "      Restore the launcher's settings, and clear kotorgl's cache.\n",
    .run = uninstall,
};
