/* A context's first use, at which the layer meets the driver and begins to track state. */
#include "api/wgl/first_use.h"

#include "api/wgl/extensions.h"
#include "base/log.h"
#include "base/wgl_lock.h"
#include "emulate/ati/shaders.h"
#include "emulate/pbuffer/formats.h"
#include "frame/internal_textures.h"
#include "frame/surface.h"
#include "host/batch.h"
#include "host/host.h"
#include "host/roads.h"
#include "state/geometry/immediate.h"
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
    window->drawable = (struct drawable){.is_window = true,
                                         .double_buffered = buffer == GL_BACK,
                                         .sent_draw = {1, {buffer}},
                                         .sent_read = buffer};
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

/* The texture goes with the context. */
static void attach_trial_image(GLenum attachment, GLenum format, SIZE size)
{
    const struct pixel_layout pixels = pixel_layout_of(format);
    GLuint texture;

    host.glGenTextures(1, &texture);
    host.glBindTexture(GL_TEXTURE_2D, texture);
    host.glTexImage2D(GL_TEXTURE_2D, 0, format, size.cx, size.cy, 0, pixels.format, pixels.type,
                      NULL);
    attach_image(GL_FRAMEBUFFER, attachment, (struct texture_image){texture, GL_TEXTURE_2D, 0});
}

/* NULL if there is nothing against it. */
static const char *find_obstacle_to_scaling(SIZE screen)
{
    GLuint framebuffer;

    if (!driver.extensions && !capabilities_detect())
        return "memory ran out";
    if (!driver.arb_programs || !driver.framebuffers)
        return "the driver lacks framebuffer objects or ARB programs";
    if (max(screen.cx, screen.cy) > driver.texture_size)
        return "the screen is larger than the driver's textures";
    host.glGenFramebuffers(1, &framebuffer);
    host.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    attach_trial_image(GL_COLOR_ATTACHMENT0, GL_RGBA8, screen);
    attach_trial_image(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, screen);

    const bool is_complete =
        host.glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    host.glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return host.glGetError() || !is_complete
               ? "the driver cannot draw a picture of the screen's size"
               : NULL;
}

bool scaling_is_possible(SIZE screen)
{
    static const PIXELFORMATDESCRIPTOR plain = {
        sizeof plain, 1, PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER,
        .cColorBits = 32};
    const char *obstacle = "the layer cannot make a context";
    struct hidden_window window = {0};

    HOLD_WGL_LOCK();
    usable_context();
    const struct host_binding saved = host_binding_save();
    HDC desktop = GetDC(NULL);
    const bool has_host = !layer_stands_aside && batch_attach_thread();
    HDC dc =
        has_host ? hidden_window_dc(&window, host.wglChoosePixelFormat(desktop, &plain)) : NULL;
    HGLRC handle = dc ? host.wglCreateContext(dc) : NULL;

    if (handle && host.wglMakeCurrent(dc, handle)) {
        obstacle = find_obstacle_to_scaling(screen);
        host_binding_restore(saved);
    }
    if (handle)
        host.wglDeleteContext(handle);
    hidden_window_destroy(&window);
    ReleaseDC(NULL, desktop);
    if (obstacle)
        log_line(LOG_WARN, "no virtual display, because %s", obstacle);
    return !obstacle;
}
