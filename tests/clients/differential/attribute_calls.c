/* The attribute stacks.
 *
 * Mesa 22 pops only the groups that changed since the push, and an inner pop makes it forget the
 * changes to groups outside the inner mask. So here an inner mask always includes the outer ones:
 * a sequence has either one mask, or growing masks that stay out of lists. */
#include "sequence.h"

enum { STACK_DEPTH = 16 };

static GLbitfield only_mask, masks[STACK_DEPTH + 1];
static int depth;

static GLbitfield any_mask(void)
{
    if (chance(6))
        return GL_ALL_ATTRIB_BITS;
    if (chance(3))
        return below(1 << 20);
    return ONE_OF(GL_ENABLE_BIT, GL_TEXTURE_BIT, GL_TEXTURE_BIT, GL_COLOR_BUFFER_BIT) |
           ONE_OF(0, GL_FOG_BIT, GL_LIST_BIT, GL_PIXEL_MODE_BIT, GL_TRANSFORM_BIT, GL_LIGHTING_BIT);
}

static GLbitfield random_mask(void)
{
    return any_mask() & ~(sequence.pushes_buffers ? 0 : GL_COLOR_BUFFER_BIT | GL_PIXEL_MODE_BIT);
}

void start_attributes(void)
{
    only_mask = chance(2) ? random_mask() : 0;
    depth = 0;
}

static bool may_use_stack(void)
{
    return (only_mask && !(only_mask & GL_CURRENT_BIT)) ||
           !(sequence.open_list || sequence.inside_begin);
}

static void push(void)
{
    GLbitfield mask = only_mask ? only_mask : masks[depth] | random_mask();

    flush_stock_wines_attributes();
    CALL(glPushAttrib, mask);
    if (depth < STACK_DEPTH)
        masks[++depth] = mask;
}

/* When a pop selects another unit, Mesa alone goes on changing the old unit's matrix. */
static void select_matrix_again(void)
{
    if (sequence.open_list)
        CALL(glMatrixMode, GL_MODELVIEW);
    else if (is_stock_wine() && !sequence.inside_begin)
        glMatrixMode(get_integer(GL_MATRIX_MODE));
}

/* After a pop, Mesa's material no longer follows the colour. The layer sees to that by itself. */
static void follow_color_again(void)
{
    if (sequence.open_list
            ? only_mask & GL_LIGHTING_BIT
            : is_stock_wine() && !sequence.inside_begin && glIsEnabled(GL_COLOR_MATERIAL)) {
        glDisable(GL_COLOR_MATERIAL);
        glEnable(GL_COLOR_MATERIAL);
    }
}

static void pop(void)
{
    flush_stock_wines_attributes();
    CALL_PLAIN(glPopAttrib);
    select_matrix_again();
    follow_color_again();
    depth -= depth > 0;
}

ACTION(push_or_pop, 10, ANYWHERE)
{
    if (may_use_stack())
        (chance(2) ? push : pop)();
}

ACTION(overflow_stack, 1, ANYWHERE)
{
    if (!may_use_stack() || !chance(4))
        return;
    for (int i = 0; i <= STACK_DEPTH; i++)
        push();
    observe_error();
    for (int i = below(STACK_DEPTH + 2); i > 0; i--)
        pop();
}

/* The one way to push the buffers of a framebuffer object. */
ACTION(push_around_buffers, 1, OUTSIDE_PRIMITIVES)
{
    if (run.judge_keeps_notes || sequence.open_list ||
        get_integer(GL_ATTRIB_STACK_DEPTH) == STACK_DEPTH)
        return;
    /* softpipe rounds its pixels at a read or a change of buffers, and the layer sends no change.
     */
    observe_picture();
    flush_stock_wines_attributes();
    CALL(glPushAttrib, GL_ALL_ATTRIB_BITS);
    CALL(glDrawBuffer,
         ONE_OF(GL_NONE, run.has_front_buffer ? GL_FRONT : GL_BACK_LEFT, GL_COLOR_ATTACHMENT1));
    CALL(glReadBuffer, ONE_OF(GL_BACK, GL_FRONT, GL_COLOR_ATTACHMENT1));
    CALL_PLAIN(glPopAttrib);
}

void pop_client_state(void)
{
    CALL_PLAIN(glPopClientAttrib);
    /* Mesa 25 goes on with the arrays' old formats until an enable changes. */
    if (!sequence.inside_begin && glIsEnabled(GL_VERTEX_ARRAY)) {
        glDisableClientState(GL_VERTEX_ARRAY);
        glEnableClientState(GL_VERTEX_ARRAY);
    }
}

ACTION(push_or_pop_client_state, 2, ANYWHERE)
{
    if (chance(2))
        CALL(glPushClientAttrib, ONE_OF(GL_CLIENT_PIXEL_STORE_BIT, GL_CLIENT_VERTEX_ARRAY_BIT,
                                        GL_CLIENT_ALL_ATTRIB_BITS));
    else
        pop_client_state();
}

void finish_attributes(void)
{
    for (int i = 0; i < 2; i++) {
        pop();
        observe_error();
    }
    observe_all_state();
}
