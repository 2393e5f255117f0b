#include <string.h>

#include "commands/commands.h"
#include "games/kotor/description.h"
#include "launch/trial.h"
#include "util/files.h"
#include "util/locations.h"
#include "util/text.h"

#define STAND_IN "kotorgl-demo.exe"

static int demo(char **arguments)
{
    if (arguments[0] && strcmp(arguments[0], "--") == 0)
        arguments++;

    /* The layer writes its log and settings beside the program, so it runs from the cache.
     * Under the game's name it gets the game's profile, unless the settings choose another. */
    const char *program = text("%s/%s", cache_directory("demo"), kotor_description.executable);
    int error = update_file(text("%s/" STAND_IN, library_directory()), program);
    if (error)
        fail("cannot write %s: %s", program, strerror(error));

    launch_in_own_prefix(default_wine() ? NULL : choose_trial_wine(), program, arguments);
}

const struct command demo_command = {
    .name = "demo",
    .help = "  kotorgl demo [--size WxH] [--frames N] [--screenshot FILE.png] [ARG...]\n"
            "      Show the stand-in for the game through the layer, in a Wine prefix\n"
            "      of its own unless WINEPREFIX is set. Without Wine, it takes a Proton.\n"
            "      'kotorgl demo -- --help' lists all of its options and keys.\n",
    .run = demo,
};
