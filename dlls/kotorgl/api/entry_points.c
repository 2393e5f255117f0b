/* wglGetProcAddress. The entry points themselves are generated from calls.ini, as entries.gen.c and
 * unlisted.gen.c in the build folder. */
#include "api/entry_points.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "base/log.h"
#include "base/wgl_lock.h"
#include "host/host.h"
#include "state/context.h"

enum { MAX_NOTED_NAMES = 512 };

struct interposer interposer;

/* The names for which wglGetProcAddress has returned NULL. */
static struct {
    uint32_t noted[MAX_NOTED_NAMES]; /* their checksums, so that each is logged once */
    size_t noted_count;
    _Atomic unsigned unlogged_count;
    char list[1980]; /* as many of the unlogged ones as fit in a line */
    unsigned listed_count;
} missing;

static int compare_names(const void *name, const void *entry)
{
    return strcmp(name, ((const struct host_name *)entry)->text);
}

/* A context that the layer does not track gets Wine's WGL extensions. Those that make a context
 * current are the exception, since the layer has to see every switch. */
static bool is_left_to_wine(size_t index)
{
    return entry_points[index].supplier == SUPPLIED_BY_LAYER && host_names[index].text[0] == 'w' &&
           index != HOST_INDEX(wglMakeContextCurrentARB) &&
           index != HOST_INDEX(wglGetCurrentReadDCARB);
}

static bool is_available(size_t index)
{
    const struct entry_point *entry = &entry_points[index];
    bool is_tracked = current_context();

    /* Even if the layer supplies it, since the program may call it in an untracked context. */
    bool found = is_tracked && entry->supplier == SUPPLIED_BY_CORE ? host_find_or_alias(index)
                                                                   : host_find(index);
    if (found)
        host_find_or_alias(entry->served_by);
    return found || (is_tracked && entry->supplier == SUPPLIED_BY_LAYER);
}

static void add_to_unlogged(const char *name, int length)
{
    size_t used = strlen(missing.list), room = sizeof missing.list - used;

    if (length + sizeof ", " <= room) {
        snprintf(missing.list + used, room, "%s%.*s", used ? ", " : "", length, name);
        missing.listed_count++;
    }
    missing.unlogged_count++;
}

void log_missing_names(void)
{
    if (!missing.unlogged_count)
        return;

    HOLD_WGL_LOCK();
    if (missing.unlogged_count > missing.listed_count)
        log_line(LOG_INFO, "nobody supplies %s and %u more, which log=debug names", missing.list,
                 missing.unlogged_count - missing.listed_count);
    else if (missing.unlogged_count)
        log_line(LOG_INFO, "nobody supplies %s", missing.list);
    missing.list[0] = 0;
    missing.unlogged_count = missing.listed_count = 0;
}

static void note_missing(const char *name)
{
    HOLD_WGL_LOCK();
    uint32_t checksum = checksum_of(name, strlen(name));

    for (size_t i = 0; i < missing.noted_count; i++) {
        if (missing.noted[i] == checksum)
            return;
    }
    if (missing.noted_count == MAX_NOTED_NAMES)
        return;
    missing.noted[missing.noted_count++] = checksum;
    int length = (int)strcspn(name, "\r\n");
    /* At once, since a call through the NULL pointer may come before any swap. */
    log_line(LOG_DEBUG, "wglGetProcAddress has no %.*s", length, name);
    add_to_unlogged(name, length);
    if (interposer.note_missing)
        interposer.note_missing(name);
}

PROC handle_wglGetProcAddress(LPCSTR name)
{
    if (!name || !wine.wglGetCurrentContext())
        return NULL;

    const struct host_name *known =
        bsearch(name, host_names, HOST_FUNCTION_COUNT, sizeof host_names[0], compare_names);
    size_t index = known ? known - host_names : 0;
    PROC function = NULL;

    if (known && known->exported)
        return host.wglGetProcAddress(name);
    if (!known || (!current_context() && is_left_to_wine(index)))
        function = host.wglGetProcAddress(name);
    else if (is_available(index))
        function = interposer.address_of ? interposer.address_of(index)
                                         : (PROC)entry_points[index].function;
    if (!function)
        note_missing(name);
    return function;
}
