/* The subcommands. Each is defined in the file of its name, and listed in main.c. */
#pragma once

struct command {
    const char *name;
    const char *help; /* its lines of --help */
    /* Takes the words after the name, ending with NULL, and returns the exit status. */
    int (*run)(char **arguments);
};

extern const struct command run_command, demo_command, doctor_command, verify_command;
extern const struct command install_command, uninstall_command, steam_tool_command, setup_command;
extern const struct command config_command, report_command;
