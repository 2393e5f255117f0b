#include "dispatch/entry_points.h"

#include <stdlib.h>
#include <string.h>

#include "config/log.h"
#include "host/host.h"
#include "state/context.h"

static int compare_names(const void *name, const void *entry)
{
    return strcmp(name, ((const struct host_name *)entry)->text);
}

/* A context that passes through keeps Wine's pbuffers and formats. Only the layer's make-current
 * will do, though, since the layer has to see every switch. */
static bool is_left_to_wine(size_t index)
{
    return entry_points[index].supplier == SUPPLIED_BY_LAYER && host_names[index].text[0] == 'w' &&
           index != HOST_INDEX(wglMakeContextCurrentARB) &&
           index != HOST_INDEX(wglGetCurrentReadDCARB);
}

static bool is_available(size_t index)
{
    const struct entry_point *entry = &entry_points[index];
    bool has_record = current_context();

    /* Found in any case, since the pointer may be called in a context that passes through. */
    bool found = has_record && entry->supplier == SUPPLIED_BY_CORE ? host_find_or_alias(index)
                                                                   : host_find(index);
    if (found)
        host_find_or_alias(entry->served_by);
    return found || (has_record && entry->supplier == SUPPLIED_BY_LAYER);
}

PROC handle_wglGetProcAddress(LPCSTR name)
{
    if (!name || !wine.wglGetCurrentContext())
        return NULL;

    const struct host_name *known =
        bsearch(name, host_names, HOST_FUNCTION_COUNT, sizeof host_names[0], compare_names);
    size_t index = known ? known - host_names : 0;
    if (!known || known->exported || (!current_context() && is_left_to_wine(index)))
        return host.wglGetProcAddress(name);

    if (is_available(index))
        return (PROC)entry_points[index].function;
    log_line(LOG_DEBUG, "nobody supplies %s", name);
    return NULL;
}
