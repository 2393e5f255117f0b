/* Talks to the player through zenity or kdialog, or else in the terminal. */
#pragma once

#include "util/text.h"

/* Whether there is one of those programs, and a display for it. */
bool has_dialogs(void);

void show_message(const char *message);
void show_error(const char *message);

/* Closing the dialog counts as no. */
bool ask(const char *question);

/* The index of the choice that was picked, or -1 for none. zenity reads markup in this question, so
 * it must hold no path; a choice must not start with a hyphen. */
int choose(const char *question, struct strings choices);

/* NULL for none. */
const char *choose_folder(const char *question);
