#include "games/kotor/vertex/patch.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct vp_edit {
    struct vp_edit *next;
    struct span old;
    char text[];
};

static void *allocate(struct vp_patch *patch, size_t size)
{
    void *memory = *patch->refusal ? NULL : malloc(size);

    if (!memory && !*patch->refusal)
        snprintf(patch->refusal, sizeof patch->refusal, "no memory");
    return memory;
}

void vp_replace(struct vp_patch *patch, struct span old, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    size_t size = vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    struct vp_edit *edit = allocate(patch, sizeof *edit + size), **link = &patch->edits;
    if (!edit)
        return;
    va_start(arguments, format);
    vsnprintf(edit->text, size, format, arguments);
    va_end(arguments);

    while (*link && (*link)->old.end <= old.start)
        link = &(*link)->next;
    edit->old = old;
    edit->next = *link;
    *link = edit;
}

bool vp_expect(struct vp_patch *patch, int expected, int found, const char *what)
{
    if (patch->observer)
        patch->observer->count(patch->observer, what, expected, found);
    if (found != expected && !*patch->refusal)
        snprintf(patch->refusal, sizeof patch->refusal, "%s: %d, not %d", what, found, expected);
    return !*patch->refusal;
}

static char *put(char *to, const char *start, const char *end)
{
    memcpy(to, start, end - start);
    return to + (end - start);
}

static void splice(char *to, struct span text, const struct vp_edit *edits)
{
    for (const struct vp_edit *edit = edits; edit; edit = edit->next) {
        to = put(to, text.start, edit->old.start);
        to = put(to, edit->text, strchr(edit->text, 0));
        text.start = edit->old.end;
    }
    *put(to, text.start, text.end) = 0;
}

char *vp_apply(struct vp_patch *patch, struct span text)
{
    size_t size = span_length(text) + 1;

    for (const struct vp_edit *edit = patch->edits; edit; edit = edit->next)
        size += strlen(edit->text);
    char *result = allocate(patch, size);
    if (result)
        splice(result, text, patch->edits);

    while (patch->edits) {
        struct vp_edit *edit = patch->edits;
        patch->edits = edit->next;
        free(edit);
    }
    return result;
}
