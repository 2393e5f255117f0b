/* kotorgl setup: asks what to do, and has the other commands do it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "game/search.h"
#include "install/record.h"
#include "install/removal.h"
#include "steam/tool_folder.h"
#include "util/child.h"
#include "util/dialog.h"
#include "util/files.h"
#include "util/locations.h"

/* Removing a Wine prefix from an SD card takes a while. */
enum { STEP_SECONDS = 600 };

struct step {
    const struct command *command;
    const char *const *arguments;
};

static void run_step(const void *argument)
{
    const struct step *step = argument;
    setvbuf(stdout, NULL, _IONBF, 0);
    exit(step->command->run((char **)step->arguments));
}

/* Returns what the command has said. If it fails, so does this, with that in a dialog. */
static const char *perform(const struct command *command, const char *const *arguments)
{
    struct child child = run_child(run_step, &(struct step){command, arguments}, STEP_SECONDS);
    if (!child.mishap)
        return child.output;
    show_error(text("That did not work.\n\n%s", *child.output ? child.output : child.mishap));
    exit(EXIT_FAILURE);
}

static const struct game *ask_for_folder(void)
{
    const char *question = text("Where is the folder that holds %s?", known_executables());
    for (const char *folder; (folder = choose_folder(question));) {
        if (game_in(folder))
            return choose_game(folder, "install");
        show_error(text("There is no %s in %s", known_executables(), folder));
    }
    return NULL;
}

static const struct game *ask_for_game(const struct game *games)
{
    if (games && !games->next)
        return games;
    if (!games)
        return ask("The game was not found in Steam, Heroic, Lutris, Bottles or a Wine prefix.\n"
                   "Do you want to name its folder?")
                   ? ask_for_folder()
                   : NULL;

    struct strings rows = {0};
    for (const struct game *game = games; game; game = game->next)
        append_string(&rows, text("%s: %s", launcher_name(game), game->directory));
    append_string(&rows, "Another folder");
    int row = choose("Which copy of the game?", rows);
    if (row < 0)
        return NULL;
    for (; games && row > 0; row--)
        games = games->next;
    return games ? games : ask_for_folder();
}

static bool has_tool(const struct game *game)
{
    return is_steams_own(game) && read_tool_folder(game->steam).installed;
}

/* The way in which kotorgl was set up before is the way to update. */
static const char *install(const struct game *game)
{
    bool by_install = !is_steams_own(game) || read_install_record(game->directory).is_by_install;
    const char *said = by_install ? perform(&install_command, LIST(game->directory)) : NULL;
    if (!by_install || has_tool(game))
        return perform(&steam_tool_command, LIST("--steam", game->steam->root));
    return text("%s\nKeep kotorgl's folder, since those settings point into it:\n    %s", said,
                library_directory());
}

static void offer_widescreen(const struct game *game)
{
    const char *shape =
        last_line(perform(&config_command, LIST("--game", game->directory, "display")));
    if (strcmp(shape, "wide") != 0 &&
        ask("Do you want widescreen?\n\n"
            "The 3D scene then fills the screen, and the menus keep their shape.\n"
            "Say no if you use a widescreen mod."))
        perform(&config_command, LIST("--game", game->directory, "display=wide"));
}

static const char *uninstall(const struct game *game)
{
    const char *said = perform(&uninstall_command, LIST(game->directory));
    if (has_tool(game))
        said = text("%s%s", said,
                    perform(&steam_tool_command, LIST("--remove", "--steam", game->steam->root)));
    return said;
}

static bool remove_tool_without_game(void)
{
    const struct steam *steam = find_steams();
    while (steam && !read_tool_folder(steam).installed)
        steam = steam->next;
    if (!steam ||
        !ask("Steam has kotorgl, but the game was not found.\nDo you want to remove kotorgl?"))
        return false;
    show_message(
        text("kotorgl has been removed.\n\n%s", perform(&steam_tool_command, LIST("--remove"))));
    return true;
}

static int setup(char **arguments)
{
    enum { UPDATE, REMOVE };
    if (arguments[0])
        fail_usage("setup takes no arguments, such as %s", arguments[0]);
    const struct game *games = without_leftovers(find_games());
    if (!games && remove_tool_without_game())
        return EXIT_SUCCESS;
    const struct game *game = ask_for_game(games);
    if (!game)
        return EXIT_SUCCESS;

    int action = -1;
    if (has_tool(game) || has_layer_files(game->directory)) {
        const char *rows[] = {[UPDATE] = "Update it to " PACKAGE_STRING, [REMOVE] = "Remove it"};
        action = choose(text("kotorgl is set up for the game in %s.", launcher_name(game)),
                        (struct strings){rows, sizeof rows / sizeof rows[0]});
    } else if (ask(text("Install " PACKAGE_STRING " for this copy of the game?\n\n%s: %s",
                        launcher_name(game), game->directory))) {
        action = UPDATE;
    }

    if (action == REMOVE) {
        show_message(text("kotorgl has been removed.\n\n%s", uninstall(game)));
    } else if (action == UPDATE) {
        const char *said = install(game);
        offer_widescreen(game);
        show_message(text("kotorgl has been set up.\n\n%s", said));
    }
    return EXIT_SUCCESS;
}

const struct command setup_command = {
    .name = "setup",
    .help = "  kotorgl setup\n"
            "      Find the game, and install, update or remove kotorgl. It asks through zenity\n"
            "      or kdialog, or else in the terminal.\n",
    .run = setup,
};
