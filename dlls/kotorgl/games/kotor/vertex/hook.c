#include "games/kotor/vertex/hook.h"

#include <string.h>

#include "base/log.h"
#include "base/settings.h"
#include "games/kotor/record/keeper.h"
#include "games/kotor/vertex/cache.h"
#include "state/quirks.h"

static char *rewrite_vertex_program(const char *text, size_t length)
{
    static SRWLOCK lock = SRWLOCK_INIT;
    static struct vp_cache cache;
    bool is_new;

    AcquireSRWLockExclusive(&lock);
    const struct vp_rewrite *rewrite = vp_cache_rewrite(&cache, text, length, &is_new);
    if (is_new && *rewrite->report)
        log_line(rewrite->has_refusal ? LOG_WARN : LOG_INFO, "vertex program of %lu bytes: %s",
                 (unsigned long)length, rewrite->report);
    /* A copy, since another thread may push this one out of the cache. */
    char *copy = rewrite->text ? _strdup(rewrite->text) : NULL;
    ReleaseSRWLockExclusive(&lock);
    if (is_new)
        keeper_note_vertex_program(text, length);
    return copy;
}

void kotor_vertex_install(void)
{
    if (!settings.repairs)
        return;
    quirks.rewrite_vertex_program = rewrite_vertex_program;
    quirks.nv_attribute_arrays = true;
}
