/* Folders that hold the game. */
#pragma once

#include "game/known.h"
#include "steam/steam.h"

enum launcher {
    LAUNCHER_STEAM,
    LAUNCHER_HEROIC,
    LAUNCHER_LUTRIS,
    LAUNCHER_BOTTLES,
    LAUNCHER_WINE,
    LAUNCHER_UNKNOWN
};

struct game {
    const struct game_description *description;
    const char *directory;  /* absolute, with links resolved */
    const char *executable; /* its path, in the letter case that it has */
    enum launcher launcher;
    const struct steam *steam; /* for LAUNCHER_STEAM */
    const char *wine_prefix;   /* the one that it lies in, or NULL */
    bool is_leftover;          /* in a Steam library, while Steam's manifest names another copy */
    struct game *next;
};

/* Those that Steam, Heroic, Lutris, Bottles and the usual Wine prefixes have, each once. NULL if
 * there is none. It neither prints nor fails. */
struct game *find_games(void);

struct game *without_leftovers(struct game *games);

/* Not so for one inside a Wine prefix, which was added to Steam by hand, under an id of its own. */
bool is_steams_own(const struct game *game);

/* The folders in which Heroic, Lutris or Bottles may keep its files, natively or as a Flatpak. */
struct strings launcher_homes(enum launcher launcher);

/* The game for a command's optional GAME_DIR, which may also name the executable. For NULL it
 * is the one in the working directory, or else the only one found. Fails with a message if there
 * is none, and lists them if there are several; "command" is the subcommand that it suggests. */
const struct game *choose_game(const char *argument, const char *command);

/* The only one in the list. Fails as choose_game() does if there is none, or several. */
const struct game *only_game(const struct game *games, const char *command);

/* Such as "Flatpak Steam" or "Lutris". */
const char *launcher_name(const struct game *game);
