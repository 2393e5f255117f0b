/* kotorgl's folder in a Steam's compatibilitytools.d. */
#pragma once

#include <stdbool.h>

#include "steam/protons.h"

struct tool_folder {
    const char *path; /* where it is, or would be */
    bool installed;
    bool foreign;        /* something else has the name */
    const char *runtime; /* the app id in its manifest, or "" */
    /* The folder of the Proton that "kotorgl steam-tool" chose. NULL for a tarball that was only
     * unpacked: its script takes the newest Proton for the runtime, at each start. */
    const char *proton;
    bool proton_was_named;
    const char *last_problem; /* what its script said at the last start of a game, or NULL */
};

/* Neither prints nor fails. */
struct tool_folder read_tool_folder(const struct steam *steam);

/* The Proton that the tool would start; NULL if it is not installed, or has none. */
const struct proton *proton_of_tool(const struct steam *steam);

/* Installs it or brings it up to date. Returns whether that changed anything. */
bool write_tool_folder(const struct tool_folder *tool, const struct proton *proton, bool named);

/* Leaves, and names, a folder in which something else remains. */
void remove_tool_folder(const struct tool_folder *tool);

/* The top folder of the release tarball that this command is part of, or NULL. */
const char *own_tarball(void);
