/* kotorgl-tool, which Steam starts through the script "run" of the compatibility tool. It puts the
 * layer beside the game, and becomes a Proton. Standard output belongs to Proton: Steam reads some
 * verbs' answers there.
 * usage: kotorgl-tool TOOL_FOLDER VERB [ARG...] */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game/known.h"
#include "launch/environment.h"
#include "launch/launch.h"
#include "tool/game_folder.h"
#include "tool/proton_choice.h"
#include "util/files.h"
#include "util/locations.h"

#define PLAY "waitforexitandrun"

/* The verb "run" also starts installers and Steam's own helpers, whose folders must get nothing. */
static const char *find_game_folder(const char *verb, const char *program)
{
    const char *from_steam = variable("STEAM_COMPAT_INSTALL_PATH");
    bool plays = strcmp(verb, PLAY) == 0;
    if (!plays && strcmp(verb, "run") != 0)
        return NULL;
    if (program && is_regular_file(program) && (game_named_by(program) || (plays && !from_steam)))
        return directory_of(program);
    return from_steam;
}

int main(int argc, char **argv)
{
    if (argc < 3)
        fail("only the compatibility tool's script starts this program");
    const struct tool_folder tool = tool_folder_at(argv[1]);
    const char *verb = argv[2];
    set_library_directory(text("%s/" TOOL_LIBRARIES, tool.path));

    /* Steam shows no tool's messages. */
    const char *problems = text("%s/" TOOL_LAST_PROBLEM, tool.path);
    if (strcmp(verb, PLAY) == 0)
        unlink(problems);
    copy_messages_to(problems);

    const struct proton *proton = choose_proton(&tool, strcmp(verb, PLAY) == 0);
    if (strcmp(verb, PLAY) == 0)
        link_to_wine_of(&tool, proton);
    const char *game = find_game_folder(verb, argv[3]);
    if (!game || prepare_game_folder(game))
        add_layer_to_environment();
    argv[1] = text("%s/proton", proton->directory);
    become(argv + 1, "");
}
