#include "games/kotor/vertex/cache.h"

#include <stdlib.h>
#include <string.h>

static void forget(struct vp_cache_entry *entry)
{
    free(entry->original);
    free(entry->rewrite.text);
    *entry = (struct vp_cache_entry){0};
}

/* A text that is too long is never read, so its length alone stands for it. */
static size_t key_length(size_t length)
{
    return length > VP_MAX_TEXT_LENGTH ? 0 : length;
}

const struct vp_rewrite *vp_cache_rewrite(struct vp_cache *cache, const char *text, size_t length,
                                          bool *is_new)
{
    struct vp_cache_entry *oldest = cache->entries;

    for (struct vp_cache_entry *entry = oldest; entry < cache->entries + VP_CACHE_SIZE; entry++) {
        if (entry->original && entry->length == length &&
            !memcmp(entry->original, text, key_length(length))) {
            entry->last_use = ++cache->clock;
            *is_new = false;
            return &entry->rewrite;
        }
        if (entry->last_use < oldest->last_use)
            oldest = entry;
    }
    forget(oldest);
    oldest->original = malloc(key_length(length) + 1);
    if (oldest->original)
        memcpy(oldest->original, text, key_length(length));
    oldest->length = length;
    oldest->last_use = ++cache->clock;
    oldest->rewrite = vp_rewrite(text, length);
    *is_new = true;
    return &oldest->rewrite;
}

void vp_cache_clear(struct vp_cache *cache)
{
    for (size_t i = 0; i < VP_CACHE_SIZE; i++)
        forget(&cache->entries[i]);
}
