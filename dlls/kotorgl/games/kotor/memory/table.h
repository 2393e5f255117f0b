/* The repairs in the game's memory: what each relies on, and what it writes. Pure C. */
#pragma once

#include "games/kotor/memory/image.h"

enum { REPAIR_COUNT = 8, MAX_SITES = 6 };

enum edit {
    EDIT_NONE,  /* the bytes are only checked */
    EDIT_CALL,  /* from the offset on, "size" bytes become a call of the routine, then NOPs */
    EDIT_BYTES, /* the bytes become the replacement, which is as long */
    EDIT_FLAG,  /* a dword that is 0, or -1 for "not asked yet", becomes 1 */
};

/* Those of routines.h. */
enum routine {
    NO_ROUTINE,
    SHINY_UNLESS_FADING,
    BUMP_UNLESS_FADING,
    BLEND_WHILE_FADING,
    ANSWER_NO,
    MATERIAL_HAS_NORMAL_MAP,
    FINISH_COPY_AND_SWAP_CHANNELS,
    FREE_UNLESS_FREED,
};

struct site {
    uint32_t address;
    const char *original;
    size_t original_size;
    enum edit edit;
    uint8_t offset, size;
    enum routine routine;
    const char *replacement;
};

enum repair_condition { ALWAYS, WITH_NORMAL_MAPS, WITHOUT_PATCH_MANAGER };

struct repair {
    const char *name;
    enum repair_condition condition;
    struct site sites[MAX_SITES]; /* a flag first; ending with address 0 if there are fewer */
};

extern const struct repair repair_table[REPAIR_COUNT];

size_t repair_site_count(const struct repair *repair);
bool repair_edits_code(const struct repair *repair);

/* A mask of the sites that do not hold what the repair relies on. A flag may be set already. */
uint32_t repair_changed_sites(const struct image *image, const struct repair *repair);

bool flag_is_set(const struct image *image, const struct site *site);
