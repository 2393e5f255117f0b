/* What the layer and the command both know of a game. Pure C. Each list in it ends with an entry of
 * zeros. */
#pragma once

#include "games/image.h"

/* A key of the game's ini file that has to be on. */
struct effect_key {
    const char *key;
    const char *effect; /* what is missing otherwise, such as "soft shadows" */
};

/* An effect that the game's menu offers only if a key, which the game never writes, is exactly 1.
 */
struct locked_effect {
    const char *unlock_key, *key;
    const char *base_key; /* of what the effect refines, and would switch on too */
    const char *repair;   /* the name of the one that unlocks the menu in memory */
};

/* The game replaces any other size or refresh rate in its ini file by the first that it allows. */
struct mode_rules {
    const char *width_key, *height_key, *rate_key;
    const char *const *sizes; /* such as "800x600" */
    int lowest_rate, highest_rate;
    const char *any_rate_key; /* lifts the highest */
};

struct ini_description {
    const char *name, *section; /* of the file, and of the section that has all the keys */
    const struct effect_key *effect_keys;
    struct locked_effect locked;
    struct mode_rules modes;
    const char *no_vertex_buffers_key;
    const char *why_needed; /* told to a player whose game has not written the file yet */
};

struct known_build {
    const char *sha256;
    const char *origin; /* such as "from GOG" */
};

/* A mod that is known by the sections which it appends to the executable. */
struct appended_mod {
    const char *name;
    uint32_t first_offset;
    size_t section_count;
};

/* A mod that is known by a file beside the game, or by its edits to the code. */
struct loaded_mod {
    const char *name;
    const char *files[2];                          /* the second may be NULL */
    bool (*has_edited)(const struct image *image); /* or NULL */
    /* Set if it does the layer's job, which then makes no repairs in memory: its short name, and
     * the id of the doctor's finding. */
    const char *rival_name, *rival_id;
};

struct game_description {
    const char *executable, *steam_app_id;
    struct ini_description ini;

    /* The one version whose addresses are known. */
    const char *version;
    const struct known_build *builds;
    /* NULL if the program is that version; otherwise what differs. */
    const char *(*difference)(const struct image *image);
    /* False while Steam's wrapper has the code encrypted. */
    bool (*code_is_plain)(const struct image *image);
    size_t repair_count;
    /* The name of a repair in memory if something else has changed its sites; otherwise NULL. */
    const char *(*disturbed_repair)(const struct image *image, size_t index);

    const struct appended_mod *appended_mods;
    const struct loaded_mod *loaded_mods;
};
