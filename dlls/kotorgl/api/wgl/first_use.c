/* A context's first use, at which the layer meets the driver and begins to track state. */
#include "api/wgl/first_use.h"

#include "api/wgl/extensions.h"
#include "base/log.h"
#include "emulate/ati/shaders.h"
#include "emulate/pbuffer/formats.h"
#include "frame/surface.h"
#include "host/host.h"
#include "host/roads.h"
#include "state/lifetime.h"
#include "state/quirks.h"

static bool stand_aside(const char *reason)
{
    log_line(LOG_WARN, "standing aside, because %s", reason);
    layer_stands_aside = true;
    return false;
}

/* False if the layer cannot work with this driver. */
static bool meet_driver(HDC host_dc)
{
    if (!driver.extensions && !capabilities_detect())
        return stand_aside("memory ran out");
    if (!driver.arb_programs)
        return stand_aside("the driver lacks GL_ARB_fragment_program or GL_ARB_vertex_program");
    if (quirks.look_at_program)
        quirks.look_at_program();
    if (extensions_string())
        return true;
    if (!extensions_build(host_dc))
        return stand_aside("memory ran out");
    HOST_HAS(wglCreateContextAttribsARB);
    HOST_HAS(wglMakeContextCurrentARB);
    HOST_HAS(wglGetCurrentReadDCARB);
    HOST_HAS(wglSwapIntervalEXT);
    host_choose_road();
    return true;
}

static bool create_window_surface(struct context *context, HDC dc, int format)
{
    struct surface *window = window_surface_create(context);
    PIXELFORMATDESCRIPTOR descriptor = {0};

    if (!window)
        return false;
    /* Not from glGet, which under Proton's scaling would describe its framebuffer object. */
    host.wglDescribePixelFormat(dc, format, sizeof descriptor, &descriptor);
    window->color_format = color_format_of(descriptor.cRedBits, descriptor.cAlphaBits);
    window->depth_format = depth_format_of(descriptor.cDepthBits, descriptor.cStencilBits);
    window->stencil_bits = descriptor.cStencilBits;
    if (driver_has(13, "GL_ARB_multisample"))
        host.glGetIntegerv(GL_SAMPLES, &window->samples);

    const GLenum buffer = descriptor.dwFlags & PFD_DOUBLEBUFFER ? GL_BACK : GL_FRONT;
    window->drawable = (struct drawable){
        .double_buffered = buffer == GL_BACK, .sent_draw = {1, {buffer}}, .sent_read = buffer};
    return true;
}

bool start_tracking(struct wgl_context *context, HDC host_dc)
{
    if (!meet_driver(host_dc))
        return true;

    struct context *state = context_create(context->share_group);
    if (!state)
        return false;
    if (!create_window_surface(state, host_dc, context->window_format) || !ati_create(state)) {
        context_destroy(state);
        return false;
    }
    state->is_core_profile = !context->is_compatible;
    context->state = state;
    return true;
}
