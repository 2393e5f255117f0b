/* Creating, sharing and deleting contexts. */

#include <stdlib.h>

#include "api/list_compiler.h"
#include "api/wgl/make_current.h"
#include "base/log.h"
#include "base/modules.h"
#include "base/wgl_lock.h"
#include "emulate/pbuffer/formats.h"
#include "emulate/pbuffer/pbuffer.h"
#include "emulate/pbuffer/storage.h"
#include "emulate/pbuffer/transfer.h"
#include "frame/surface.h"
#include "host/batch.h"
#include "state/geometry/immediate.h"
#include "state/helper_context.h"
#include "state/lifetime.h"
#include "state/objects.h"
#include "state/wgl_contexts.h"

/* Whether a context with these attributes has the fixed-function pipeline. */
static bool is_compatible(const int *attributes)
{
    int major = 1, minor = 0, flags = 0, profile = WGL_CONTEXT_CORE_PROFILE_BIT_ARB;

    for (; attributes && attributes[0]; attributes += 2) {
        if (attributes[0] == WGL_CONTEXT_MAJOR_VERSION_ARB)
            major = attributes[1];
        else if (attributes[0] == WGL_CONTEXT_MINOR_VERSION_ARB)
            minor = attributes[1];
        else if (attributes[0] == WGL_CONTEXT_FLAGS_ARB)
            flags = attributes[1];
        else if (attributes[0] == WGL_CONTEXT_PROFILE_MASK_ARB)
            profile = attributes[1];
    }
    if (profile & WGL_CONTEXT_ES2_PROFILE_BIT_EXT || flags & WGL_CONTEXT_FORWARD_COMPATIBLE_BIT_ARB)
        return false;
    return major < 3 || (major == 3 && minor == 0) ||
           profile == WGL_CONTEXT_COMPATIBILITY_PROFILE_BIT_ARB;
}

static void leave_share_group(struct wgl_context *context)
{
    struct share_group *group = context->share_group;

    if (group && !InterlockedDecrement(&group->context_count)) {
        helper_context_destroy(group);
        storages_destroy(group);
        share_group_destroy(group);
    }
    context->share_group = NULL;
}

/* Contexts that share objects need the same names for them, so all are tracked or none is. */
static void join_share_group(struct wgl_context *context, const struct wgl_context *member)
{
    leave_share_group(context);
    context->share_group = member->share_group;
    if (context->share_group) {
        InterlockedIncrement(&context->share_group->context_count);
        context->share_group->has_been_shared = true;
    }
}

static void free_context(struct wgl_context *context)
{
    leave_share_group(context);
    hidden_window_destroy(&context->hidden_window);
    free(context);
}

static HGLRC create_context(const void *caller, HDC dc, HGLRC share, const int *attributes,
                            bool with_attributes)
{
    /* Before the lock: this takes the loader's, under which wined3d calls WGL as a thread ends. */
    bool is_for_program = !address_is_in_module(caller, L"wined3d.dll");

    HOLD_WGL_LOCK();
    const struct wgl_context *member = share ? context_of_handle(share) : NULL;
    const struct pbuffer *pbuffer = pbuffer_of_dc(dc);
    bool needs_group = !member && is_for_program && is_compatible(attributes);

    struct wgl_context *context = calloc(1, sizeof *context);
    if (!context || (needs_group && !(context->share_group = share_group_create()))) {
        free(context);
        SetLastError(ERROR_NO_SYSTEM_RESOURCES);
        return NULL;
    }
    if (member)
        join_share_group(context, member);
    if (pbuffer)
        dc = hidden_window_dc(&context->hidden_window, format_at(pbuffer->format)->window_format);

    context->handle = with_attributes ? host.wglCreateContextAttribsARB(dc, share, attributes)
                                      : host.wglCreateContext(dc);
    if (!context->handle) {
        DWORD error = GetLastError();
        free_context(context);
        SetLastError(error);
        return NULL;
    }
    if (!context->share_group)
        log_line(LOG_DEBUG, "context %p passes through to Wine", (void *)context->handle);
    context->is_compatible = is_compatible(attributes);
    context->window_format = host.wglGetPixelFormat(dc);
    context->next = all_contexts;
    all_contexts = context;
    return context->handle;
}

HGLRC handle_wglCreateContext(const void *caller, HDC dc)
{
    return create_context(caller, dc, NULL, NULL, false);
}

HGLRC handle_wglCreateLayerContext(const void *caller, HDC dc, int plane)
{
    return plane ? NULL : create_context(caller, dc, NULL, NULL, false);
}

HGLRC handle_wglCreateContextAttribsARB(const void *caller, HDC dc, HGLRC share,
                                        const int *attributes)
{
    return create_context(caller, dc, share, attributes, true);
}

BOOL handle_wglShareLists(HGLRC source_handle, HGLRC joining_handle)
{
    HOLD_WGL_LOCK();
    const struct wgl_context *source = context_of_handle(source_handle);
    struct wgl_context *joining = context_of_handle(joining_handle);

    if (!source || !joining || (!source->share_group && !joining->share_group))
        return host.wglShareLists(source_handle, joining_handle);
    if (source->share_group == joining->share_group)
        return TRUE;
    /* Wine would replace the driver's context, and with it all that the layer believes. */
    if (joining->has_been_current ||
        (joining->share_group && joining->share_group->context_count > 1))
        return fail(ERROR_INVALID_OPERATION);
    if (!host.wglShareLists(source_handle, joining_handle))
        return FALSE;
    join_share_group(joining, source);
    return TRUE;
}

/* Wine ignores the mask, and most drivers the whole call, so no program can rely on it. */
BOOL handle_wglCopyContext(HGLRC source, HGLRC target, UINT mask)
{
    HOLD_WGL_LOCK();
    const struct wgl_context *from = context_of_handle(source), *to = context_of_handle(target);

    if ((from && from->share_group) || (to && to->share_group))
        return fail(from && to ? ERROR_NOT_SUPPORTED : ERROR_INVALID_HANDLE);
    return host.wglCopyContext(source, target, mask);
}

/* While its share group lives on, what the context holds there has to be deleted by hand. An old
 * Zink needs that even of the last context. */
static void delete_state(struct wgl_context *context)
{
    struct host_binding saved = host_binding_save();
    bool is_last = context->share_group->context_count == 1;
    bool is_by_hand = !is_last || driver.is_zink_22;
    bool needs_switch = is_by_hand && saved.handle != context->handle;

    if (is_last)
        transfer_park_pixels(context->share_group);
    context->state->driver_is_reachable =
        is_by_hand &&
        (!needs_switch ||
         (batch_attach_thread() &&
          host.wglMakeCurrent(hidden_window_dc(&context->hidden_window, context->window_format),
                              context->handle)));
    list_abandon(context->state);
    context_destroy(context->state);
    context->state = NULL;
    if (needs_switch)
        host_binding_restore(saved);
}

/* Wine 11 only notes a wglShareLists, and acts on it at the joining context's next use. By then the
 * context that it was to share with may be gone. Sharing with it counts as a use. */
static void complete_sharing(const struct wgl_context *leaving)
{
    for (struct wgl_context *member = all_contexts; member; member = member->next) {
        if (member == leaving || !member->share_group ||
            member->share_group != leaving->share_group || member->has_been_current ||
            !wine.wglCreateContextAttribsARB)
            continue;
        HDC dc = hidden_window_dc(&member->hidden_window, member->window_format);
        HGLRC passing = host.wglCreateContextAttribsARB(dc, member->handle, NULL);
        if (passing)
            host.wglDeleteContext(passing);
    }
}

BOOL handle_wglDeleteContext(HGLRC handle)
{
    HOLD_WGL_LOCK();
    struct wgl_context *context = context_of_handle(handle);

    if (!context)
        return host.wglDeleteContext(handle);
    if (context->thread && context != current_wgl_context())
        return fail(ERROR_BUSY);

    complete_sharing(context);
    if (context->thread && usable_context())
        surfaces_before_leave(usable_context());
    if (context->thread)
        leave_context(context);
    if (context->state)
        delete_state(context);
    else if (context->share_group && context->share_group->context_count == 1)
        transfer_park_pixels(context->share_group);
    BOOL deleted = host.wglDeleteContext(handle);

    struct wgl_context **link = &all_contexts;
    while (*link != context)
        link = &(*link)->next;
    *link = context->next;
    free_context(context);
    return deleted;
}
