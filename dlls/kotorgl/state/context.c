#include "state/context.h"

#include <stdlib.h>

DWORD context_slot;
bool layer_stands_aside;

static struct {
    SRWLOCK lock;
    const struct context_part *by_slot[MAX_CONTEXT_PARTS];
    unsigned count;
} parts;

static bool give_slot(struct context_part *part)
{
    AcquireSRWLockExclusive(&parts.lock);
    if (!part->slot && parts.count + 1 < MAX_CONTEXT_PARTS) {
        parts.by_slot[++parts.count] = part;
        part->slot = parts.count;
    }
    ReleaseSRWLockExclusive(&parts.lock);
    return part->slot;
}

void *obtain_part(struct context *context, struct context_part *part)
{
    if (!find_part(context, part) && give_slot(part))
        context->parts[part->slot] = calloc(1, part->size);
    return find_part(context, part);
}

/* The latest kind first, since it may use the earlier ones. */
void destroy_parts(struct context *context)
{
    for (unsigned slot = MAX_CONTEXT_PARTS; slot--;) {
        if (context->parts[slot] && parts.by_slot[slot]->destroy)
            parts.by_slot[slot]->destroy(context, context->parts[slot]);
        free(context->parts[slot]);
        context->parts[slot] = NULL;
    }
}
