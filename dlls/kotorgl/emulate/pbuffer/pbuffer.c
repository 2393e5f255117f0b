#include "emulate/pbuffer/pbuffer.h"

#include <stdlib.h>

#include "base/wgl_lock.h"
#include "state/objects.h"
#include "state/wgl_contexts.h"

enum { MAX_PBUFFERS = 1024 };

static struct {
    struct pbuffer *first;
    int count;
} pbuffers;

struct pbuffer *first_pbuffer(void)
{
    return pbuffers.first;
}

struct pbuffer *pbuffer_by_id(uint32_t id)
{
    struct pbuffer *pbuffer = pbuffers.first;
    while (pbuffer && pbuffer->id != id)
        pbuffer = pbuffer->next;
    return pbuffer;
}

struct pbuffer *pbuffer_of_dc(HDC dc)
{
    struct pbuffer *pbuffer = pbuffers.first;
    while (pbuffer && pbuffer->dc != dc)
        pbuffer = pbuffer->next;
    return pbuffer;
}

struct pbuffer *pbuffer_of_handle(HPBUFFERARB handle)
{
    struct pbuffer *pbuffer = pbuffer_by_id((uintptr_t)handle);
    if (pbuffer && !pbuffer->destroyed)
        return pbuffer;
    SetLastError(ERROR_INVALID_HANDLE);
    return NULL;
}

/* Storage that a texture still shows outlives this. */
static void free_if_unused(struct pbuffer *pbuffer)
{
    if (!pbuffer->destroyed || pbuffer->current_count)
        return;

    struct pbuffer **link = &pbuffers.first;
    while (*link != pbuffer)
        link = &(*link)->next;
    *link = pbuffer->next;
    pbuffers.count--;
    DeleteDC(pbuffer->dc);
    free(pbuffer->parked_pixels);
    free(pbuffer);
}

struct pbuffer *pbuffer_create(const struct pbuffer *description)
{
    struct pbuffer *pbuffer = pbuffers.count < MAX_PBUFFERS ? malloc(sizeof *pbuffer) : NULL;
    /* A real DC, so that GDI accepts it and its handle cannot be another DC's. */
    HDC dc = pbuffer ? CreateDCW(L"DISPLAY", NULL, NULL, NULL) : NULL;

    if (!dc) {
        free(pbuffer);
        return NULL;
    }
    *pbuffer = *description;
    pbuffer->dc = dc;
    /* Far from the small numbers that a stale or foreign handle is likely to be. */
    pbuffer->id = 0x40000000 | new_serial();
    pbuffer->next = pbuffers.first;
    pbuffers.first = pbuffer;
    pbuffers.count++;
    return pbuffer;
}

void pbuffer_destroy(struct pbuffer *pbuffer)
{
    pbuffer->destroyed = true;
    free_if_unused(pbuffer);
}

void pbuffer_enter(struct pbuffer *pbuffer)
{
    if (pbuffer)
        pbuffer->current_count++;
}

void pbuffer_leave(struct pbuffer *pbuffer)
{
    if (!pbuffer)
        return;
    pbuffer->current_count--;
    free_if_unused(pbuffer);
}

bool pbuffer_is_drawn_by_another_thread(const struct pbuffer *pbuffer)
{
    for (const struct wgl_context *context = all_contexts; context; context = context->next) {
        if (context->draw_pbuffer == pbuffer->id && context->thread != GetCurrentThreadId())
            return true;
    }
    return false;
}
