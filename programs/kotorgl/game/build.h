/* Which build of the game a folder holds, and with which mods. Nothing here prints or fails. */
#pragma once

#include "game/pe_file.h"
#include "game/search.h"

struct game_build {
    /* Why the executable cannot be read, such as "it is cut short: ...". If so, the only other
     * things known are the mods that are files of their own. */
    const char *problem;
    /* Such as "1.0.3 from GOG", "1.0.3, modified" or "not 1.0.3: its constants differ". */
    const char *name;
    const char *sha256;
    bool is_recognized; /* by the layer, which can then repair it in memory */
    bool is_encrypted;  /* its code is, on disk, as Steam's is */

    struct strings mods;            /* their names */
    const struct loaded_mod *rival; /* the one that keeps the layer from repairing, or NULL */

    const struct pe_file *pe;
};

struct game_build read_game_build(const struct game *game);
