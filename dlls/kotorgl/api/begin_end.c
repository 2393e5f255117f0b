/* glBegin and glEnd. A primitive is gathered if it can be, and otherwise goes to the driver. */
#include "api/prepare.h"
#include "frame/enlarged_textures.h"
#include "state/geometry/array_calls.h"

static void prepare_primitive(struct context *context, uint32_t groups)
{
    prepare(context, groups);
    if (is_pbuffer(context->framebuffers.draw.drawable) && quirks.before_pbuffer_primitive &&
        executes_now(context))
        quirks.before_pbuffer_primitive(context);
}

static bool draws_scaled_interface(const struct context *context)
{
    const struct framebuffer_binding *draw = &context->framebuffers.draw;

    return context->draws_interface && !draw->object && is_scaled(draw->drawable);
}

static NOINLINE void adapt_primitive(struct context *context)
{
    correct_coordinates(context);
    if (draws_scaled_interface(context))
        quirks.adapt_interface(context);
}

static void begin_in_driver(struct context *context, GLenum mode)
{
    prepare_primitive(context, NEEDS_DRAW);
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
    if (!executes_now(context) || !arrays_are_tracked(context) || !gathering_takes(context, mode)) {
        begin_in_driver(context, mode);
        return;
    }
    prepare_primitive(context, NEEDS_DRAW_BUT_ARRAYS);
    gathering_begin(context, mode);
    context->gathering.is_adapted =
        context->scales && (draws_scaled_interface(context) || samples_enlarged_texture(context));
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
    /* If the list went on, Mesa would leave those attributes current, and not those of a later
     * primitive. */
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
    if (!context->gathering.limit || context->gathering.end == context->gathering.open) {
        end_in_driver(context);
        return;
    }
    if (UNLIKELY(context->gathering.is_adapted))
        adapt_primitive(context);
    gathering_end(context);
}
