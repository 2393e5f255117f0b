/* The Protons that a Steam has. Nothing here writes, prints or fails. */
#pragma once

#include "steam/steam.h"

/* What a Proton does with the user's WINEDLLPATH, on which the batch road depends. */
enum dll_path_handling { DLL_PATH_OVERWRITTEN, DLL_PATH_KEPT, DLL_PATH_UNKNOWN };

struct proton {
    const char *directory; /* holds the script "proton" */
    const char *name;      /* of the folder, such as "Proton 9.0 (Beta)" */
    const char *version;   /* such as "proton-9.0-3" or "GE-Proton10-29"; else the name */
    int major;             /* 0 if the version has none */
    long long build_time;
    const char *runtime; /* the app id of the Steam Linux Runtime that it needs, or "" */
    enum dll_path_handling dll_path;
    struct proton *next;
};

/* Those in its libraries and its compatibilitytools.d, the newest first. NULL if there is none. */
struct proton *find_protons(const struct steam *steam);

#define TOOL_SCRIPT "run"

/* Whether the folder is kotorgl's own compatibility tool, which is known by its script. */
bool is_own_tool(const char *directory);

/* The Proton in this folder, or NULL if it is none. */
struct proton *proton_at(const char *directory);

/* Adds those in a folder to a list, which stays in order. */
void add_protons_in(struct proton **protons, const char *directory);
