/* A repair in the game's memory: what it relies on, and what it writes. */
#pragma once

#include "host/functions.h"

enum { MAX_SITES = 6 };

enum edit {
    EDIT_NONE, /* the bytes are only checked */
    EDIT_CALL, /* from the offset on, "size" bytes become a call of the routine, then NOPs */
    EDIT_FLAG, /* a dword that is 0, or -1 for "not asked yet", becomes 1 */
};

struct site {
    uintptr_t address;
    const char *original;
    size_t original_size;
    enum edit edit;
    uint8_t offset, size;
    host_function routine;
};

struct repair {
    const char *name;
    const int *setting; /* that must be on, or NULL */
    bool shared_with_patch_manager;
    struct site sites[MAX_SITES]; /* ending with address 0 if there are fewer */
};

/* Applies it whole or not at all, and logs which and why. */
bool repair_apply(const struct repair *repair);
