/* Remembers rewrites by their text, since the game may upload a program again at every frame. */
#pragma once

#include <stdint.h>

#include "games/kotor/vertex/rewrite.h"

/* The game has about thirty programs. */
enum { VP_CACHE_SIZE = 64 };

/* Empty when all zero. */
struct vp_cache {
    struct vp_cache_entry {
        char *original;
        size_t length;
        uint64_t last_use;
        struct vp_rewrite rewrite;
    } entries[VP_CACHE_SIZE];
    uint64_t clock;
};

/* The result stays the cache's, and is valid until the next call. */
const struct vp_rewrite *vp_cache_rewrite(struct vp_cache *cache, const char *text, size_t length,
                                          bool *is_new);
void vp_cache_clear(struct vp_cache *cache);
