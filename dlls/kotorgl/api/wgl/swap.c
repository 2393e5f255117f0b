/* Swapping buffers. gdi32's SwapBuffers calls wglSwapBuffers in the module named opengl32, which is
 * the layer. Its passes come first, so that an overlay, or Proton's scaling, sees the finished
 * picture and exactly one swap. */
#include "api/entry_points.h"
#include "api/state_table.h"
#include "base/wgl_lock.h"
#include "emulate/pbuffer/calls.h"
#include "emulate/pbuffer/pbuffer.h"
#include "frame/frame_cap.h"
#include "frame/surface.h"
#include "host/batch.h"
#include "state/geometry/immediate.h"
#include "state/wgl_contexts.h"

static void finish_frame(struct context *tracked)
{
    surfaces_before_swap(tracked);
    /* An overlay draws past the tracking, and expects the program's state, not the pass's. */
    send_state(tracked, NEEDS_VERTEX_STATE | GROUP_FRAGMENT_AS_DRAWN | GROUP_UNIT |
                            GROUP_FRAMEBUFFERS_AS_SET);
}

/* A program may swap a window whose context it has just let go of. */
static void finish_frame_of_idle_context(HDC dc, HWND window)
{
    struct wgl_context *context = all_contexts;

    while (context &&
           (context->thread || !context->state || window_surface(context->state)->window != window))
        context = context->next;
    if (!context)
        return;

    struct host_binding saved = host_binding_save();
    if (!batch_attach_thread() || !host.wglMakeCurrent(dc, context->handle))
        return;
    finish_frame(context->state);
    host_binding_restore(saved);
}

/* False if the DC is a pbuffer's, which Wine does not know. */
static bool prepare_swap(HDC dc)
{
    /* Without CS_OWNDC this is not the DC that was made current, so windows are compared. */
    HWND window = WindowFromDC(dc);
    struct context *tracked = usable_context();

    log_missing_names();
    if (tracked && window && window == window_surface(tracked)->window) {
        finish_frame(tracked);
        return true;
    }
    HOLD_WGL_LOCK();
    struct pbuffer *pbuffer = pbuffer_of_dc(dc);
    if (pbuffer)
        pbuffer_swap(pbuffer);
    else if (window && surfaces_need_swaps())
        finish_frame_of_idle_context(dc, window);
    return !pbuffer;
}

/* The program reads its input when the swap returns. So a wait here, and not before the swap, adds
 * nothing to the time from an input to its picture. */
static void wait_for_next_frame(HDC dc)
{
    struct context *tracked = usable_context();
    HWND window = tracked ? window_surface(tracked)->window : NULL;

    if (window && window == WindowFromDC(dc))
        frame_cap_wait(tracked);
}

BOOL handle_wglSwapBuffers(HDC dc)
{
    if (!prepare_swap(dc))
        return TRUE;

    const BOOL result = host.wglSwapBuffers(dc);
    wait_for_next_frame(dc);
    return result;
}

BOOL handle_wglSwapLayerBuffers(HDC dc, UINT planes)
{
    if (!(planes & WGL_SWAP_MAIN_PLANE))
        return host.wglSwapLayerBuffers(dc, planes);
    if (!prepare_swap(dc))
        return TRUE;

    const BOOL result = host.wglSwapLayerBuffers(dc, planes);
    wait_for_next_frame(dc);
    return result;
}

/* The game calls this without looking for the extension. */
BOOL handle_wglSwapIntervalEXT(int interval)
{
    return !wine.wglSwapIntervalEXT || !wine.wglGetCurrentContext() ||
           host.wglSwapIntervalEXT(interval);
}
