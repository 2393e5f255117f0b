/* Making contexts current. A switch to a pbuffer changes only the record: Wine's context stays on
 * the window where it can. */
#include "api/wgl/context.h"
#include "base/wgl_lock.h"
#include "emulate/pbuffer/pbuffer.h"
#include "frame/brightness.h"
#include "frame/resolve.h"
#include "frame/zink.h"
#include "host/batch.h"

struct drawables {
    HDC draw_dc, read_dc;
    struct pbuffer *draw_pbuffer, *read_pbuffer;
};

static BOOL make_current_in_host(HDC draw_dc, HDC read_dc, HGLRC handle)
{
    if (draw_dc == read_dc || !handle)
        return host.wglMakeCurrent(draw_dc, handle);
    if (!wine.wglMakeContextCurrentARB)
        return fail(ERROR_NOT_SUPPORTED);
    return host.wglMakeContextCurrentARB(draw_dc, read_dc, handle);
}

struct host_binding host_binding_save(void)
{
    HDC dc = wine.wglGetCurrentDC();
    return (struct host_binding){dc,
                                 wine.wglGetCurrentReadDCARB ? wine.wglGetCurrentReadDCARB() : dc,
                                 wine.wglGetCurrentContext()};
}

/* Without CS_OWNDC, a DC that the program has released may be another window's by now. */
static bool keeps_its_windows(const struct wgl_context *context, HDC draw_dc, HDC read_dc)
{
    return WindowFromDC(draw_dc) == context->draw_window &&
           WindowFromDC(read_dc) == context->read_window;
}

static void return_through_new_dcs(struct wgl_context *context)
{
    bool is_one = context->read_window == context->draw_window;
    HDC draw_dc = IsWindow(context->draw_window) ? GetDC(context->draw_window) : NULL;
    HDC read_dc = !is_one && IsWindow(context->read_window) ? GetDC(context->read_window) : NULL;

    if (!draw_dc || !make_current_in_host(draw_dc, read_dc ? read_dc : draw_dc, context->handle))
        host.wglMakeCurrent(hidden_window_dc(&context->hidden_window, context->window_format),
                            context->handle);
    if (draw_dc)
        ReleaseDC(context->draw_window, draw_dc);
    if (read_dc)
        ReleaseDC(context->read_window, read_dc);
    context->host_draw_dc = context->host_read_dc = NULL;
}

void host_binding_restore(struct host_binding saved)
{
    struct wgl_context *context = context_of_handle(saved.handle);

    if (!context)
        make_current_in_host(saved.draw_dc, saved.read_dc, saved.handle);
    else if (!keeps_its_windows(context, saved.draw_dc, saved.read_dc) ||
             !make_current_in_host(saved.draw_dc, saved.read_dc, saved.handle))
        return_through_new_dcs(context);
}

static BOOL move_in_host(struct wgl_context *context, HDC draw_dc, HDC read_dc)
{
    if (!make_current_in_host(draw_dc, read_dc, context->handle))
        return FALSE;
    context->host_draw_dc = draw_dc;
    context->host_read_dc = read_dc;
    context->draw_window = WindowFromDC(draw_dc);
    context->read_window = WindowFromDC(read_dc);
    return TRUE;
}

/* A swap is finished by the context that last had the window. The layer's passes cannot run in a
 * core profile, so such a context's record learns of no window. */
static void claim_windows(const struct wgl_context *context)
{
    for (struct wgl_context *other = all_contexts; other; other = other->next) {
        if (other->state && !other->thread && other->draw_window == context->draw_window)
            other->state->framebuffers.draw_window = NULL;
    }
    if (context->state && context->is_compatible) {
        context->state->framebuffers.draw_window = context->draw_window;
        context->state->framebuffers.read_window = context->read_window;
    }
}

static void set_drawables(struct wgl_context *context, const struct drawables *drawables)
{
    pbuffer_enter(drawables->draw_pbuffer);
    pbuffer_enter(drawables->read_pbuffer);
    pbuffer_leave(context->draw_pbuffer);
    pbuffer_leave(context->read_pbuffer);
    context->draw_dc = drawables->draw_dc;
    context->read_dc = drawables->read_dc;
    context->draw_pbuffer = drawables->draw_pbuffer;
    context->read_pbuffer = drawables->read_pbuffer;
}

void leave_context(struct wgl_context *context)
{
    TlsSetValue(context_slot, NULL);
    if (!context)
        return;
    set_drawables(context, &(struct drawables){0});
    context->thread = 0;
}

static void enter_context(struct wgl_context *context, const struct drawables *drawables)
{
    set_drawables(context, drawables);
    context->thread = GetCurrentThreadId();
    context->has_been_current = true;
    claim_windows(context);
    TlsSetValue(context_slot, context->state);
    if (context->state && context->share_group->context_count > 1)
        programs_rebind(context->state);
}

static BOOL pass_through(struct wgl_context *previous, const struct drawables *drawables,
                         HGLRC handle)
{
    struct wgl_context *context = context_of_handle(handle);

    if (handle && (drawables->draw_pbuffer || drawables->read_pbuffer))
        return fail(context ? ERROR_INVALID_PIXEL_FORMAT : ERROR_INVALID_HANDLE);
    if (context ? !move_in_host(context, drawables->draw_dc, drawables->read_dc)
                : !make_current_in_host(drawables->draw_dc, drawables->read_dc, handle))
        return FALSE;
    leave_context(previous);
    if (context)
        enter_context(context, drawables);
    return TRUE;
}

/* Coming back from a pbuffer to the window that Wine never left costs nothing. */
static bool host_is_there(const struct wgl_context *context, HDC draw_dc, HDC read_dc)
{
    return (context->draw_pbuffer || context->read_pbuffer) && draw_dc == context->host_draw_dc &&
           read_dc == context->host_read_dc && keeps_its_windows(context, draw_dc, read_dc);
}

static BOOL switch_host(struct wgl_context *previous, struct wgl_context *context,
                        const struct drawables *drawables)
{
    HDC draw_dc = drawables->draw_pbuffer ? drawables->read_dc : drawables->draw_dc;
    HDC read_dc = drawables->read_pbuffer ? draw_dc : drawables->read_dc;
    bool needs_window = !drawables->draw_pbuffer || !drawables->read_pbuffer;

    if (context == previous && (!needs_window || host_is_there(context, draw_dc, read_dc)))
        return TRUE;
    if (!needs_window)
        draw_dc = read_dc = hidden_window_dc(&context->hidden_window, context->window_format);
    else if (context == previous)
        brightness_before_leaving(context->state, WindowFromDC(draw_dc));
    return move_in_host(context, draw_dc, read_dc);
}

/* GL takes these from the first surface, and the driver has seen only a window. */
static void set_initial_state(struct context *tracked)
{
    struct framebuffer_state *state = &tracked->framebuffers;
    const struct surface *surface = state->draw.surface;

    state->draw_buffers = (struct draw_buffers){1, {surface->double_buffered ? GL_BACK : GL_FRONT}};
    state->read_buffer = state->read.surface->double_buffered ? GL_BACK : GL_FRONT;
    if (is_pbuffer(surface)) {
        host.glViewport(0, 0, surface->width, surface->height);
        host.glScissor(0, 0, surface->width, surface->height);
    }
}

static bool choose_surfaces(struct context *tracked, const struct drawables *drawables)
{
    struct pbuffer_view *draw = NULL, *read = NULL;
    struct surface *window = &tracked->framebuffers.window;

    if ((drawables->draw_pbuffer && !(draw = view_obtain(tracked, drawables->draw_pbuffer))) ||
        (drawables->read_pbuffer && !(read = view_obtain(tracked, drawables->read_pbuffer))))
        return false;
    tracked->drawn_pbuffer = draw;
    framebuffers_set_surfaces(tracked, draw ? &draw->surface : window,
                              read ? &read->surface : window);
    multisample_forget(tracked);
    return true;
}

static BOOL switch_under_lock(HDC draw_dc, HDC read_dc, HGLRC handle, bool *is_first_time)
{
    HOLD_WGL_LOCK();
    struct wgl_context *previous = current_wgl_context(), *context = context_of_handle(handle);
    const struct drawables drawables = {draw_dc, read_dc, pbuffer_of_dc(draw_dc),
                                        pbuffer_of_dc(read_dc)};

    if (context != previous && usable_context()) {
        /* No other context could tell the ramp in the back buffer from the program's picture. */
        brightness_before_leaving(usable_context(), NULL);
        zink_release_attachments(usable_context());
    }
    if (!context || !context->share_group)
        return pass_through(previous, &drawables, handle);
    if (context->state && context->state->inside_begin && context == previous)
        return fail(ERROR_INVALID_OPERATION);
    if (!batch_attach_thread())
        return fail(ERROR_NO_SYSTEM_RESOURCES);
    if (!switch_host(previous, context, &drawables))
        return FALSE;

    bool started = context->state || context_start_tracking(context, context->host_draw_dc);
    if (layer_stands_aside)
        return TRUE;
    if (context != previous)
        leave_context(previous);
    if (!started || !choose_surfaces(context->state, &drawables)) {
        if (context != previous)
            host.wglMakeCurrent(NULL, NULL);
        else
            claim_windows(context);
        return fail(ERROR_NO_SYSTEM_RESOURCES);
    }
    *is_first_time = !context->has_been_current;
    if (*is_first_time)
        set_initial_state(context->state);
    /* Another context may have changed what a shared texture shows. */
    if (context != previous)
        textures_forget_bindings(context->state);
    enter_context(context, &drawables);
    pbuffers_collect(context->state);
    return TRUE;
}

BOOL make_current(HDC draw_dc, HDC read_dc, HGLRC handle)
{
    bool is_first_time = false;
    BOOL succeeded = switch_under_lock(draw_dc, read_dc, handle, &is_first_time);

    if (is_first_time && quirks.repair_program)
        quirks.repair_program();
    return succeeded;
}

BOOL handle_wglMakeCurrent(HDC dc, HGLRC handle)
{
    return make_current(dc, dc, handle);
}

BOOL handle_wglMakeContextCurrentARB(HDC draw_dc, HDC read_dc, HGLRC handle)
{
    return make_current(draw_dc, read_dc, handle);
}

HDC handle_wglGetCurrentDC(void)
{
    HOLD_WGL_LOCK();
    const struct wgl_context *context = current_wgl_context();
    return context ? context->draw_dc : wine.wglGetCurrentDC();
}

HDC handle_wglGetCurrentReadDCARB(void)
{
    HOLD_WGL_LOCK();
    const struct wgl_context *context = current_wgl_context();
    return context ? context->read_dc : host_binding_save().read_dc;
}
