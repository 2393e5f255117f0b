/* Making contexts current. A switch to a pbuffer changes only tracked state: Wine's context stays
 * on the window where it can. */
#include "api/wgl/make_current.h"

#include "api/wgl/first_use.h"
#include "base/wgl_lock.h"
#include "emulate/pbuffer/pbuffer.h"
#include "emulate/pbuffer/views.h"
#include "frame/surface.h"
#include "frame/window_target.h"
#include "host/batch.h"
#include "state/geometry/immediate.h"
#include "state/programs.h"
#include "state/quirks.h"
#include "state/texture_units.h"

struct targets {
    HDC draw_dc, read_dc;
    struct pbuffer *draw_pbuffer, *read_pbuffer;
};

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
 * core profile, so such a context learns of no window. */
static void claim_windows(const struct wgl_context *context)
{
    for (struct wgl_context *other = all_contexts; other; other = other->next) {
        if (other->state && !other->thread && other->draw_window == context->draw_window)
            window_surface(other->state)->window = NULL;
    }
    if (context->state && context->is_compatible) {
        window_surface(context->state)->window = context->draw_window;
        window_surface(context->state)->read_window = context->read_window;
    }
}

static void set_targets(struct wgl_context *context, const struct targets *targets)
{
    pbuffer_enter(targets->draw_pbuffer);
    pbuffer_enter(targets->read_pbuffer);
    pbuffer_leave(pbuffer_by_id(context->draw_pbuffer));
    pbuffer_leave(pbuffer_by_id(context->read_pbuffer));
    context->draw_dc = targets->draw_dc;
    context->read_dc = targets->read_dc;
    context->draw_pbuffer = targets->draw_pbuffer ? targets->draw_pbuffer->id : 0;
    context->read_pbuffer = targets->read_pbuffer ? targets->read_pbuffer->id : 0;
}

void leave_context(struct wgl_context *context)
{
    TlsSetValue(context_slot, NULL);
    if (!context)
        return;
    set_targets(context, &(struct targets){0});
    context->thread = 0;
}

static void enter_context(struct wgl_context *context, const struct targets *targets)
{
    set_targets(context, targets);
    context->thread = GetCurrentThreadId();
    context->has_been_current = true;
    claim_windows(context);
    TlsSetValue(context_slot, context->state);
    if (context->state && context->share_group->context_count > 1)
        programs_rebind(context->state);
}

static BOOL pass_through(struct wgl_context *previous, const struct targets *targets, HGLRC handle)
{
    struct wgl_context *context = context_of_handle(handle);

    if (handle && (targets->draw_pbuffer || targets->read_pbuffer))
        return fail(context ? ERROR_INVALID_PIXEL_FORMAT : ERROR_INVALID_HANDLE);
    if (context ? !move_in_host(context, targets->draw_dc, targets->read_dc)
                : !make_current_in_host(targets->draw_dc, targets->read_dc, handle))
        return FALSE;
    leave_context(previous);
    if (context)
        enter_context(context, targets);
    return TRUE;
}

/* Coming back from a pbuffer to the window that Wine never left costs nothing. */
static bool host_is_there(const struct wgl_context *context, HDC draw_dc, HDC read_dc)
{
    return (context->draw_pbuffer || context->read_pbuffer) && draw_dc == context->host_draw_dc &&
           read_dc == context->host_read_dc && keeps_its_windows(context, draw_dc, read_dc);
}

static BOOL switch_host(struct wgl_context *previous, struct wgl_context *context,
                        const struct targets *targets)
{
    HDC draw_dc = targets->draw_pbuffer ? targets->read_dc : targets->draw_dc;
    HDC read_dc = targets->read_pbuffer ? draw_dc : targets->read_dc;
    bool needs_window = !targets->draw_pbuffer || !targets->read_pbuffer;

    if (context == previous && (!needs_window || host_is_there(context, draw_dc, read_dc)))
        return TRUE;
    if (!needs_window)
        draw_dc = read_dc = hidden_window_dc(&context->hidden_window, context->window_format);
    else if (context == previous && WindowFromDC(draw_dc) != context->draw_window)
        surfaces_before_leave(context->state);
    return move_in_host(context, draw_dc, read_dc);
}

/* GL takes these from the first surface, and the driver has seen only a window. */
static void set_initial_state(struct context *context)
{
    struct framebuffer_state *state = &context->framebuffers;
    const SIZE size = surface_believed_size(surface_of(state->draw.drawable));

    state->draw_buffers =
        (struct draw_buffers){1, {state->draw.drawable->double_buffered ? GL_BACK : GL_FRONT}};
    state->read_buffer = state->read.drawable->double_buffered ? GL_BACK : GL_FRONT;
    if (is_pbuffer(state->draw.drawable)) {
        handle_glViewport(context, 0, 0, size.cx, size.cy);
        handle_glScissor(context, 0, 0, size.cx, size.cy);
    }
}

/* NULL if a pbuffer cannot be drawn to. */
static struct surface *surface_for(struct context *context, struct pbuffer *pbuffer)
{
    return pbuffer ? view_obtain(context, pbuffer) : drawn_window(context);
}

static bool choose_surfaces(struct context *context, const struct targets *targets)
{
    struct surface *draw = surface_for(context, targets->draw_pbuffer);
    struct surface *read = draw ? surface_for(context, targets->read_pbuffer) : NULL;

    if (read)
        surfaces_make_current(context, draw, read);
    return read;
}

static BOOL switch_under_lock(HDC draw_dc, HDC read_dc, HGLRC handle, bool *is_first_time)
{
    HOLD_WGL_LOCK();
    struct wgl_context *previous = current_wgl_context(), *context = context_of_handle(handle);
    const struct targets targets = {draw_dc, read_dc, pbuffer_of_dc(draw_dc),
                                    pbuffer_of_dc(read_dc)};

    if (context != previous && usable_context())
        surfaces_before_leave(usable_context());
    if (!context || !context->share_group)
        return pass_through(previous, &targets, handle);
    if (context->state && context->state->inside_begin && context == previous)
        return fail(ERROR_INVALID_OPERATION);
    if (!batch_attach_thread())
        return fail(ERROR_NO_SYSTEM_RESOURCES);
    if (!switch_host(previous, context, &targets))
        return FALSE;

    bool started = context->state || start_tracking(context, context->host_draw_dc);
    if (layer_stands_aside)
        return TRUE;
    if (context != previous)
        leave_context(previous);
    if (!started || !choose_surfaces(context->state, &targets)) {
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
    enter_context(context, &targets);
    if (!targets.draw_pbuffer)
        window_target_follow(context->state);
    pbuffers_collect(context->state);
    return TRUE;
}

static BOOL make_current(HDC draw_dc, HDC read_dc, HGLRC handle)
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
