#include "api/state_table.h"

#include "emulate/ati/variants.h"
#include "frame/surface.h"
#include "state/anisotropy.h"
#include "state/context.h"
#include "state/enables.h"
#include "state/framebuffers.h"
#include "state/geometry/arrays.h"
#include "state/geometry/immediate.h"
#include "state/matrices.h"
#include "state/programs.h"
#include "state/texture_images.h"
#include "state/texture_units.h"
#include "state/viewport.h"

static void before_reading_color(struct context *context)
{
    surfaces_before_read(context, READING_COLOR);
}

static void before_reading_depth(struct context *context)
{
    surfaces_before_read(context, READING_DEPTH_TOO);
}

static void send_fragment_as_drawn(struct context *context)
{
    textures_resume_comparison(context);
    anisotropy_send(context);
    if (!ati_send_variant(context))
        programs_send_fragment_as_drawn(context);
    mark_clean(context, GROUP_FRAGMENT_AS_DRAWN);
}

/* If a clear is the first call to see a new framebuffer, Mesa's fragment stage never learns of it:
 * fixed function may write no colour, and a program's fragment position may be upside down. Holding
 * the binding back makes that likelier. A change to the alpha test mends the first. The second
 * takes a query, which is made only if the program may have a fragment program or GLSL in use. */
static void send_draw_framebuffer(struct context *context)
{
    const bool tests_alpha = switch_is_on(&context->enables.switches, CAP_ALPHA_TEST);

    framebuffers_send_draw(context);
    if (!context->is_core_profile) {
        enables_send_one(context, CAP_ALPHA_TEST, !tests_alpha);
        enables_send_one(context, CAP_ALPHA_TEST, tests_alpha);
    }
    if (context->has_untracked_state ||
        switch_is_on(&context->enables.switches, CAP_FRAGMENT_PROGRAM))
        host.glGetIntegerv(GL_DEPTH_BITS, &(GLint){0});
}

/* A call that calls.ini does not list may change, or ask about, any state. */
static void forget_assumptions(struct context *context)
{
    context->share_group->texture_epoch++;
    mark_dirty(context, GROUP_FRAGMENT_AS_DRAWN);
    repeats_forget(&context->repeats);
    matrices_forget(context);
    program_use_internal_glsl(context, 0);
}

/* A row may dirty the groups below it, and never one above it that the same call could need. Each
 * function marks its own group clean, unless that is meant to stay dirty. */
static const struct {
    uint32_t group;
    void (*send)(struct context *context);
} table[] = {
    /* Vertices from Begin and End are drawn with the state that the driver still has. */
    {GROUP_GATHERED, gathering_finish},
    /* Next, since a listener may run a pass, which can change any state of the driver's. */
    {GROUP_WRITE, surfaces_before_write},
    /* The same. After the write, whose passes could unbind the copy that these bind for reading. */
    {GROUP_READ_COLOR, before_reading_color},
    {GROUP_READ_DEPTH, before_reading_depth},
    /* Before the textures: choosing a shader's variant binds some, to see if they are complete. */
    {GROUP_FRAGMENT_AS_DRAWN, send_fragment_as_drawn},
    /* After that, which may have switched comparison off; before the bindings, since it binds. */
    {GROUP_COMPARISON, textures_resume_comparison},
    /* After the drawn fragment program, so that a call which needs both finds the program's own. */
    {GROUP_FRAGMENT_AS_SET, programs_send_fragment_as_set},
    /* Anywhere after the passes. */
    {GROUP_VERTEX_PROGRAM, programs_send_vertex},
    /* These three select units, and so come before the active unit. */
    {GROUP_BINDINGS, textures_send_bindings},
    {GROUP_ENABLES, enables_send},
    {GROUP_TEXTURE_MATRIX, textures_before_matrix},
    {GROUP_UNIT, textures_send_unit},
    /* Anywhere after the passes. A call that needs the program's own bindings gets those last. */
    {GROUP_DRAW_FRAMEBUFFER, send_draw_framebuffer},
    {GROUP_VIEWPORT, viewport_send},
    {GROUP_READ_FRAMEBUFFER, framebuffers_send_read},
    {GROUP_FRAMEBUFFERS_AS_SET, framebuffers_send_as_set},
    /* Setting a pointer binds its buffer, so the buffer bindings follow the arrays. */
    {GROUP_ARRAYS, arrays_send_all},
    {GROUP_BUFFERS, arrays_send_buffers},
    /* The write's second row, which marks it done. After the reads, which must see the surface as
       it was before this call writes to it. */
    {GROUP_WRITE, surfaces_note_write},
    /* Last, since it voids what the rows above have learnt. */
    {GROUP_UNLISTED, forget_assumptions},
};

void send_dirty_state(struct context *context, uint32_t groups)
{
    if (context->inside_begin)
        return;
#pragma GCC unroll 32
    for (size_t row = 0; row < COUNT_OF(table); row++) {
        if (context->dirty & groups & table[row].group)
            table[row].send(context);
    }
}
