#include "frame/zink.h"

#include "frame/overrides.h"
#include "host/host.h"
#include "state/errors.h"
#include "state/framebuffers.h"

/* The driver learns of a new framebuffer only when something is drawn to it. */
static void release_attachments(struct context *context, struct surface *window)
{
    struct overrides overrides;

    (void)window;
    if (!driver.is_zink || !driver.framebuffers || !HOST_HAS(glFramebufferParameteri))
        return;
    internal_calls_begin(context);
    struct driver_object empty = framebuffer_generate();
    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, empty);
    host.glFramebufferParameteri(GL_DRAW_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_WIDTH, 1);
    host.glFramebufferParameteri(GL_DRAW_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_HEIGHT, 1);
    overrides_apply(context, &overrides, OVERRIDE_BLITS);
    host.glClear(GL_COLOR_BUFFER_BIT);
    overrides_undo(&overrides);
    framebuffer_delete(context, &empty);
    internal_calls_end();
}

/* A context that is left may never be current again. */
const struct surface_listener zink_listener = {.before_leave = release_attachments};
