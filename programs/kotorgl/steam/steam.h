/* The user's Steam installations and their libraries. Nothing here writes, prints or fails. */
#pragma once

#include "util/text.h"

enum steam_kind { STEAM_NATIVE, STEAM_FLATPAK, STEAM_SNAP };

struct steam {
    const char *root; /* holds steamapps and compatibilitytools.d; with links resolved */
    enum steam_kind kind;
    struct strings app_folders;       /* the steamapps of each library, the root's first */
    struct strings missing_libraries; /* listed, but gone or outside Steam's container */
    struct steam *next;
};

/* A list, with each installation once. NULL if there is none. */
struct steam *find_steams(void);

/* The installation in this folder, or NULL if it is none. */
struct steam *steam_at(const char *root);

/* The same without that test, for a folder of which Steam's container may show only parts. */
struct steam *read_steam(const char *root);

/* The folder in which Steam has installed an app, by its manifest. NULL if there is none. */
const char *find_steam_app(const struct steam *steam, const char *app_id);

/* "Steam", "Flatpak Steam" or "Snap Steam". */
const char *steam_name(const struct steam *steam);
