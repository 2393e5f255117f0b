/* These functions replace this process, so that signals, output and the exit status are the
 * program's own. The lists of words end with NULL. */
#pragma once

/* Runs a Windows program through the layer, with $WINE or else wine. */
_Noreturn void launch_program(const char *program, char **arguments);

/* Runs a launcher's command, with the layer beside the Windows program that it names. */
_Noreturn void launch_command(char **command);

/* Runs a command as it is. The cure is added to the message if there is no such program. */
_Noreturn void become(char **command, const char *cure_if_missing);
