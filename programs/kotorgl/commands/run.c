#include <string.h>

#include "commands/commands.h"
#include "launch/launch.h"
#include "util/text.h"

static int run(char **arguments)
{
    if (!arguments[0])
        fail_usage("run needs a program, or -- and a command");
    if (strcmp(arguments[0], "--") == 0)
        launch_command(arguments + 1);
    if (arguments[0][0] == '-')
        fail_usage("run has no option %s", arguments[0]);
    launch_program(arguments[0], arguments + 1);
}

const struct command run_command = {
    .name = "run",
    .help = "  kotorgl run PROGRAM.exe [ARG...]\n"
            "      Put the layer beside the program, and run it with $WINE or wine.\n"
            "  kotorgl run -- COMMAND...\n"
            "      The same around a launcher's command, such as Steam's %command%.\n",
    .run = run,
};
