/* kotorgl's folder in a Steam's compatibilitytools.d. */
#pragma once

#include <stdbool.h>

#include "steam/protons.h"

#define TOOL_LIBRARIES "lib/kotorgl"
#define TOOL_CHOICE "proton-choice.txt"
#define TOOL_LAST_PROBLEM "last-problem.txt"

struct tool_folder {
    const char *path; /* where it is, or would be */
    bool installed;
    bool foreign;        /* something else has the name */
    const char *runtime; /* the app id in its manifest, or "" */
    /* The folder of the Proton that "kotorgl steam-tool" chose. NULL for a tarball that was only
     * unpacked: the tool then takes the newest Proton for the runtime, at each start. */
    const char *proton;
    bool proton_was_named;
    bool choice_is_damaged;
    const char *last_problem; /* what the tool said at the last start of a game, or NULL */
};

/* These two neither print nor fail. */
struct tool_folder tool_folder_at(const char *path);
struct tool_folder read_tool_folder(const struct steam *steam);

/* The Proton that the tool would start; NULL if it is not installed, or has none. */
const struct proton *proton_of_tool(const struct steam *steam);

/* Installs it or brings it up to date. Returns whether that changed anything. */
bool write_tool_folder(const struct tool_folder *tool, const struct proton *proton, bool named);

/* Leaves, and names, a folder in which something else remains. */
void remove_tool_folder(const struct tool_folder *tool);

/* The top folder of the release tarball that this command is part of, or NULL. */
const char *own_tarball(void);
