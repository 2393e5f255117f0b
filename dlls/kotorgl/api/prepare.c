#include "api/prepare.h"

#include "frame/surface.h"
#include "state/context.h"

void before_clear(struct context *context, GLbitfield mask, GLenum unused)
{
    (void)unused;
    if (quirks.note_clear)
        quirks.note_clear(context, mask);
    surfaces_before_clear(context, mask);
}

void prepare_dirty_state(struct context *context, uint32_t groups)
{
    flush_vertices(context);
    if (context->compiler)
        list_admit_call(context, groups);
    else
        send_state(context, groups);
}

void prepare_unlisted_call(void)
{
    struct context *context = current_context();
    if (context)
        prepare(context, NEEDS_EVERYTHING | CALL_MAY_RUN_NOW);
}

void prepare_wgl_call(void)
{
    struct context *context = current_context();
    if (!context)
        return;
    flush_vertices(context);
    repeats_forget(&context->repeats);
    if (context->compiler)
        list_pause(context);
    /* Another context may come to use the textures, or to delete the buffers. */
    send_state(context, GROUP_COMPARISON | GROUP_ARRAYS);
}
