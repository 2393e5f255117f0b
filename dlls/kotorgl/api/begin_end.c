/* glBegin and glEnd. A primitive is gathered if it can be, and otherwise goes to the driver. */
#include "api/prepare.h"
#include "state/geometry/array_calls.h"

static bool has_hook(const struct context *context)
{
    return is_pbuffer(context->framebuffers.draw.drawable) && quirks.before_pbuffer_primitive;
}

static void begin_in_driver(struct context *context, GLenum mode)
{
    prepare(context, NEEDS_DRAW);
    if (has_hook(context) && executes_now(context))
        quirks.before_pbuffer_primitive(context);
    host.glBegin(mode);
    if (mode > GL_PATCHES)
        return;
    if (context->compiler)
        list_note_primitive(context, true);
    else
        context->inside_begin = true;
}

static NOINLINE void begin_anew(struct context *context, GLenum mode)
{
    if (quirks.note_draw)
        quirks.note_draw(context);
    if (!executes_now(context) || !arrays_are_tracked(context) || has_hook(context) ||
        !gathering_takes(context, mode)) {
        begin_in_driver(context, mode);
        return;
    }
    prepare(context, NEEDS_PRIMITIVE);
    gathering_begin(context, mode);
}

void handle_glBegin(struct context *context, GLenum mode)
{
    if (!gathering_join(context, mode))
        begin_anew(context, mode);
}

static void end_in_list(struct context *context)
{
    const bool holds_attributes = context->dirty & GROUP_GATHERED;

    mark_clean(context, GROUP_GATHERED);
    prepare(context, 0);
    host.glEnd();
    if (holds_attributes)
        gathering_finish(context);
    list_note_primitive(context, false);
    /* Within one list, Mesa would let those outlast the attributes of a later primitive. */
    if (holds_attributes)
        list_pause(context);
}

static NOINLINE void end_in_driver(struct context *context)
{
    if (context->compiler) {
        end_in_list(context);
        return;
    }
    flush_vertices(context);
    host.glEnd();
    context->inside_begin = false;
}

void handle_glEnd(struct context *context)
{
    /* An empty primitive can still raise an error. */
    if (context->gathering.limit && context->gathering.end != context->gathering.open)
        gathering_end(context);
    else
        end_in_driver(context);
}
