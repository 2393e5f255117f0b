/* Hidden windows, and contexts of the layer's own. */
#include <stdlib.h>

#include "api/wgl/context.h"
#include "host/batch.h"

static struct helper {
    struct helper *next;
    const struct share_group *share_group;
    struct hidden_window window;
    int format;
    HGLRC handle;
} * helpers;

HDC hidden_window_dc(struct hidden_window *window, int format)
{
    static const WNDCLASSW class = {.style = CS_OWNDC | CS_GLOBALCLASS,
                                    .lpfnWndProc = DefWindowProcW,
                                    .lpszClassName = L"kotorgl hidden window"};

    /* A window goes with the thread that made it. */
    if (window->handle && WindowFromDC(window->dc) == window->handle)
        return window->dc;

    RegisterClassW(&class);
    window->handle = CreateWindowExW(WS_EX_TOOLWINDOW | WS_EX_NOACTIVATE, class.lpszClassName, L"",
                                     WS_POPUP, 0, 0, 1, 1, NULL, NULL, NULL, NULL);
    window->dc = window->handle ? GetDC(window->handle) : NULL;
    if (window->dc && !host.wglSetPixelFormat(window->dc, format, NULL))
        hidden_window_destroy(window);
    return window->dc;
}

void hidden_window_destroy(struct hidden_window *window)
{
    /* Only its own thread can destroy a window. */
    if (window->handle && WindowFromDC(window->dc) == window->handle &&
        !DestroyWindow(window->handle))
        PostMessageW(window->handle, WM_CLOSE, 0, 0);
    *window = (struct hidden_window){0};
}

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
