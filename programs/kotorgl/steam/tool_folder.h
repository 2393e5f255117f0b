/* kotorgl's folder in a Steam's compatibilitytools.d. */
#pragma once

#include <stdbool.h>

#include "steam/protons.h"

#define TOOL_LIBRARIES "lib/kotorgl"
#define TOOL_CHOICE "proton-choice.txt"
#define TOOL_LAST_PROBLEM "last-problem.txt"

/* Steam's settings have this name if the tool was picked under release 0.1.0. */
#define TOOL_FORMER_NAME "kotorgl"
#define PICK_THE_TOOL "In the game's Properties, under Compatibility, pick kotorgl."

enum choice_reason { CHOSEN_BY_DEFAULT, CHOSEN_BY_NAME, CHOSEN_AS_NEWEST };

struct tool_folder {
    const char *path; /* where it is, or would be */
    bool installed;
    bool foreign;        /* something else has the name */
    const char *runtime; /* the app id in its manifest, or "" */
    /* The folder of the Proton that "kotorgl steam-tool" chose. NULL for a tarball that was only
     * unpacked: the tool then takes Steam's default or else the newest, at each start. */
    const char *proton;
    enum choice_reason reason;
    bool choice_is_damaged;
    const char *last_problem; /* what the tool said at the last start of a game, or NULL */
};

/* These two neither print nor fail. */
struct tool_folder tool_folder_at(const char *path);
struct tool_folder read_tool_folder(const struct steam *steam);

struct proton_pick {
    const struct proton *proton; /* NULL if none runs in the tool's runtime */
    bool is_substitute;
    const struct proton *wanted; /* NULL if it has gone */
};

/* The Proton to start, given the path or name of the one that is wanted, or NULL. */
struct proton_pick pick_proton(const struct tool_folder *tool, const struct steam *steam,
                               const char *wanted);

/* By Steam's saved settings. */
bool is_tool_picked(const struct steam *steam, const char *app_id);
bool has_former_name_picked(const struct steam *steam, const char *app_id);

/* The Proton that the tool would start; NULL if it is not installed, or has none. */
const struct proton *proton_of_tool(const struct steam *steam);

/* Installs it or brings it up to date. Returns whether that changed anything. */
bool write_tool_folder(const struct tool_folder *tool, const struct proton *proton,
                       enum choice_reason reason);

/* Lets protontricks find the Wine that the game runs in. Returns whether that changed anything. */
bool link_to_wine_of(const struct tool_folder *tool, const struct proton *proton);

/* Leaves, and names, a folder in which something else remains. */
void remove_tool_folder(const struct tool_folder *tool);

/* The top folder of the release tarball that this command is part of, or NULL. */
const char *own_tarball(void);
