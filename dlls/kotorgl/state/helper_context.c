#include "state/helper_context.h"

#include <stdlib.h>

#include "host/batch.h"
#include "state/wgl_contexts.h"

static struct helper {
    struct helper *next;
    const struct share_group *share_group;
    struct hidden_window window;
    int format;
    HGLRC handle;
} * helpers;

static struct helper **find_helper(const struct share_group *share_group)
{
    struct helper **link = &helpers;
    while (*link && (*link)->share_group != share_group)
        link = &(*link)->next;
    return link;
}

void helper_context_destroy(const struct share_group *share_group)
{
    struct helper **link = find_helper(share_group), *helper = *link;
    if (!helper)
        return;
    *link = helper->next;
    if (helper->handle)
        host.wglDeleteContext(helper->handle);
    hidden_window_destroy(&helper->window);
    free(helper);
}

static struct helper *create_helper(struct share_group *share_group)
{
    const struct wgl_context *member = all_contexts;
    while (member->share_group != share_group)
        member = member->next;

    struct helper *helper = malloc(sizeof *helper);
    if (!helper)
        return NULL;
    *helper = (struct helper){helpers, share_group, {0}, member->window_format, NULL};
    helpers = helper;

    HDC dc = hidden_window_dc(&helper->window, helper->format);
    helper->handle = dc ? host.wglCreateContext(dc) : NULL;
    if (helper->handle && host.wglShareLists(member->handle, helper->handle))
        return helper;
    helper_context_destroy(share_group);
    return NULL;
}

bool run_in_helper_context(struct share_group *share_group, void (*function)(void *), void *data)
{
    struct helper *helper = *find_helper(share_group);
    if (!batch_attach_thread() || (!helper && !(helper = create_helper(share_group))))
        return false;

    struct host_binding saved = host_binding_save();
    if (!host.wglMakeCurrent(hidden_window_dc(&helper->window, helper->format), helper->handle))
        return false;
    function(data);
    host.glFinish();
    host_binding_restore(saved);
    return true;
}
