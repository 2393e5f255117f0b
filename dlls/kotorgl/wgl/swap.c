/* Swapping buffers. The layer's pass comes first, so that an overlay, or Proton's scaling, sees the
 * finished picture and exactly one swap. */
#include "debug/observer.h"
#include "dispatch/entry_points.h"
#include "dispatch/prepare.h"
#include "host/batch.h"
#include "present/brightness.h"
#include "present/frame_cap.h"
#include "present/ramp.h"
#include "wgl/context.h"
#include "wgl/lock.h"
#include "wgl/multisample.h"
#include "wgl/pbuffer.h"

static void finish_frame(struct context *record)
{
    if (observer_is_on)
        observer_before_brightness(record);
    brightness_apply(record);
    if (observer_is_on)
        observer_after_brightness(record);
    multisample_forget(record);
    framebuffers_mark_stale(record);
    /* An overlay draws beneath the record, and expects the program's state, not the pass's. */
    send_state(record,
               NEEDS_VERTEX_STATE | GROUP_DRAWN_FRAGMENT | GROUP_UNIT | GROUP_OWN_FRAMEBUFFERS);
}

/* A program may swap a window whose context it has just let go of. */
static void finish_frame_of_idle_context(HDC dc, HWND window)
{
    struct wgl_context *context = all_contexts;

    while (context && (context->thread || !context->record ||
                       context->record->framebuffers.draw_window != window))
        context = context->next;
    if (!context)
        return;

    struct host_currency saved = host_currency_save();
    if (!batch_attach_thread() || !host.wglMakeCurrent(dc, context->handle))
        return;
    finish_frame(context->record);
    host_currency_restore(saved);
}

/* False if the DC is a pbuffer's, which Wine does not know. */
static bool prepare_swap(HDC dc)
{
    /* Without CS_OWNDC this is not the DC that was made current, so windows are compared. */
    HWND window = WindowFromDC(dc);
    struct context *record = usable_context();

    log_missing_names();
    if (record && window && window == record->framebuffers.draw_window) {
        finish_frame(record);
        frame_cap_wait(record);
        return true;
    }
    HOLD_WGL_LOCK();
    struct pbuffer *pbuffer = pbuffer_of_dc(dc);
    if (pbuffer)
        pbuffer_swap(pbuffer);
    else if (window && (!ramp_is_neutral() || observer_is_on))
        finish_frame_of_idle_context(dc, window);
    return !pbuffer;
}

BOOL handle_wglSwapBuffers(HDC dc)
{
    return !prepare_swap(dc) || host.wglSwapBuffers(dc);
}

BOOL handle_wglSwapLayerBuffers(HDC dc, UINT planes)
{
    return (planes & WGL_SWAP_MAIN_PLANE && !prepare_swap(dc)) ||
           host.wglSwapLayerBuffers(dc, planes);
}

/* The game calls this without looking for the extension. */
BOOL handle_wglSwapIntervalEXT(int interval)
{
    return !wine.wglSwapIntervalEXT || !wine.wglGetCurrentContext() ||
           host.wglSwapIntervalEXT(interval);
}
