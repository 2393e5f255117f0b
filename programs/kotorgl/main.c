#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "util/text.h"

static const struct command *const commands[] = {&setup_command,
                                                 &steam_tool_command,
                                                 &install_command,
                                                 &uninstall_command,
                                                 &run_command,
                                                 &demo_command,
                                                 &doctor_command,
                                                 &verify_command,
                                                 &config_command,
                                                 &report_command,
                                                 NULL};

static bool asks_for_help(const char *word)
{
    return word && (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0);
}

/* The words after "--", and after the program that "run" starts, are not kotorgl's. */
static bool has_help_option(const struct command *command, char **words)
{
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (asks_for_help(*words))
            return true;
        if (command == &run_command)
            break;
    }
    return false;
}

static int finish_output(int status)
{
    if (fflush(stdout) != 0)
        fail("cannot write the output: %m");
    if (ferror(stdout))
        fail("cannot write all of the output");
    return status;
}

static int show_help(void)
{
    puts("kotorgl is an opengl32 for Wine that makes Star Wars: KOTOR look right.\n\nUsage:");
    for (const struct command *const *command = commands; *command; command++)
        fputs((*command)->help, stdout);
    puts("  kotorgl --help | --version\n\n"
         "The settings are in kotorgl.ini and the log is kotorgl.log, both beside the program.");
    return finish_output(EXIT_SUCCESS);
}

int main(int argc, char **argv)
{
    if (argc < 2)
        fail_usage("a command is needed");
    if (asks_for_help(argv[1]))
        return show_help();
    if (strcmp(argv[1], "--version") == 0) {
        puts(PACKAGE_STRING);
        return finish_output(EXIT_SUCCESS);
    }
    for (const struct command *const *command = commands; *command; command++) {
        if (strcmp(argv[1], (*command)->name) != 0)
            continue;
        if (!has_help_option(*command, argv + 2))
            return finish_output((*command)->run(argv + 2));
        printf("Usage:\n%s", (*command)->help);
        return finish_output(EXIT_SUCCESS);
    }
    fail_usage("there is no %s %s", argv[1][0] == '-' ? "option" : "command", argv[1]);
}
