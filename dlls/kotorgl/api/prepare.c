#include "api/prepare.h"

#include "api/entry_points.h"
#include "emulate/ati/variants.h"
#include "emulate/pbuffer/pbuffer.h"
#include "frame/brightness.h"
#include "frame/resolve.h"
#include "state/geometry/arrays.h"

void before_clear(struct context *context, GLbitfield mask, GLenum unused)
{
    if (quirks.note_clear)
        quirks.note_clear(context, mask);
    brightness_before_clear(context, mask, unused);
}

static void before_write(struct context *context)
{
    brightness_before_write(context);
    pbuffer_before_write(context);
}

static void before_read(struct context *context, uint32_t group)
{
    bool with_depth = group & GROUP_READ_DEPTH;

    if (!brightness_before_read(context, with_depth)) {
        framebuffers_send_source(context);
        if (!context->framebuffers.read.object)
            multisample_resolve(context, context->framebuffers.read.surface, with_depth);
    }
    context->dirty = (context->dirty | GROUP_WRITE) & ~group;
}

static void send_drawn_fragment(struct context *context)
{
    textures_resume_comparison(context);
    if (!ati_send_variant(context))
        programs_send_drawn_fragment(context);
    context->dirty &= ~GROUP_DRAWN_FRAGMENT;
}

/* If a clear is the first call to see a new target, Mesa's fragment stage never learns of it: fixed
 * function may write no colour, and a program's fragment position may be upside down. Holding the
 * target back makes that likelier. A change to the alpha test mends the first. The second takes a
 * query, which only those pay for who may have a program of their own in use. */
static void send_target(struct context *context, uint32_t groups)
{
    const bool tests_alpha = switch_is_on(&context->enables.switches, CAP_ALPHA_TEST);

    framebuffers_send_target(context);
    if ((groups & NEEDS_PRIMITIVE) == NEEDS_PRIMITIVE && !(groups & GROUP_ANY_TEXTURE))
        return;
    enables_send_one(context, CAP_ALPHA_TEST, !tests_alpha);
    enables_send_one(context, CAP_ALPHA_TEST, tests_alpha);
    if (context->arrays.is_untracked ||
        switch_is_on(&context->enables.switches, CAP_FRAGMENT_PROGRAM))
        host.glGetIntegerv(GL_DEPTH_BITS, &(GLint){0});
}

/* Each step may borrow state that a later one sends, so each looks afresh at what is dirty. */
void send_dirty_state(struct context *context, uint32_t groups)
{
    if (context->inside_begin)
        return;

    if (context->dirty & groups & GROUP_WRITE)
        before_write(context);
    if (context->dirty & groups & GROUPS_OF_READING)
        before_read(context, groups & GROUPS_OF_READING);
    if (context->dirty & groups & GROUP_DRAWN_FRAGMENT)
        send_drawn_fragment(context);
    if (context->dirty & groups & GROUP_COMPARISON)
        textures_resume_comparison(context);
    if (context->dirty & groups & GROUP_OWN_FRAGMENT)
        programs_send_own_fragment(context);
    if (context->dirty & groups & GROUP_VERTEX_PROGRAM)
        programs_send_vertex(context);
    if (context->dirty & groups & GROUP_BINDINGS)
        textures_send_bindings(context);
    if (context->dirty & groups & GROUP_ENABLES)
        enables_send(context);
    if (context->dirty & groups & GROUP_TEXTURE_MATRIX)
        textures_before_matrix(context);
    if (context->dirty & groups & GROUP_UNIT)
        textures_send_unit(context);
    if (context->dirty & groups & GROUP_TARGET)
        send_target(context, groups);
    if (context->dirty & groups & GROUP_SOURCE)
        framebuffers_send_source(context);
    if (context->dirty & groups & GROUP_OWN_FRAMEBUFFERS)
        framebuffers_send_own(context);
    if (context->dirty & groups & GROUP_ARRAYS)
        arrays_send_all(context);
    if (context->dirty & groups & GROUP_BUFFERS)
        arrays_send_buffers(context);

    if (context->dirty & groups & GROUP_WRITE) {
        multisample_forget(context);
        context->dirty = (context->dirty | GROUPS_OF_READING) & ~GROUP_WRITE;
    }
    if (groups & GROUP_ANY_TEXTURE) {
        context->share_group->texture_epoch++;
        context->dirty |= GROUP_DRAWN_FRAGMENT;
        /* Every call that the table does not list comes here, and may change or ask about any
         * state. */
        repeats_forget(&context->repeats);
        program_use_internal_glsl(context, 0);
    }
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
        prepare(context, NEEDS_EVERYTHING | CALL_THROUGH_WINE);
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
