/* Everything on this machine that could run the game. */
#pragma once

#include "steam/protons.h"

struct wine {
    const char *origin;          /* such as "Lutris" or "Flatpak Steam" */
    const char *program;         /* the command "wine", or a Proton's script */
    const struct proton *proton; /* NULL for a Wine */
    const struct steam *steam;   /* NULL unless it is a Steam's */
    struct wine *next;
};

/* $WINE or else wine, as "kotorgl run" starts it; NULL if there is none. */
struct wine *default_wine(void);

/* That one, each Steam's Protons with the newest first, then the other launchers' runners. */
struct wine *find_wines(void);

struct wine *wine_of_proton(const struct proton *proton, const struct steam *steam);
