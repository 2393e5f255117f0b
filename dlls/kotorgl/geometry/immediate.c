#include "geometry/immediate.h"

#include <string.h>

#include "dispatch/prepare.h"
#include "geometry/arrays.h"
#include "geometry/vertex_store.h"
#include "host/batch.h"

/* A longer strip or fan is drawn by itself, since it would have three times the vertices. */
enum { MAX_UNFOLDED_VERTICES = 12 };

/* 0 for a mode that is not gathered. */
static int vertices_per_primitive(GLenum mode)
{
    static const uint8_t counts[] = {
        [GL_POINTS] = 1, [GL_LINES] = 2, [GL_TRIANGLES] = 3, [GL_QUADS] = 4};
    return mode < COUNT_OF(counts) ? counts[mode] : 0;
}

static GLenum mode_of_run(GLenum mode)
{
    return mode == GL_TRIANGLE_STRIP || mode == GL_TRIANGLE_FAN ? GL_TRIANGLES : mode;
}

static void lend_arrays(struct context *context)
{
    const struct gathering *gathering = &context->gathering;
    uint32_t slots = 0;

    for (unsigned cell = 0; cell < gathering->width; cell++) {
        enum array_slot slot = gathering->slot_of[cell];
        vertex_store_lend(context, slot, cell, gathering->width,
                          &(struct array){.type = GL_FLOAT, .size = slot == ARRAY_NORMAL ? 3 : 4});
        slots |= 1u << slot;
    }
    arrays_borrow_enables(context, slots);
}

/* Draws the primitives that have ended. The driver still has the state of their Begin. */
static void draw_run(struct context *context)
{
    struct gathering *gathering = &context->gathering;

    if (gathering->open == gathering->first)
        return;
    lend_arrays(context);
    host.glDrawArrays(gathering->mode, gathering->first, gathering->open - gathering->first);
    context->store.used = gathering->open * gathering->width;
    gathering->first = gathering->open;
}

static void send_attributes(const struct gathering *gathering, const struct cell *cells)
{
    for (unsigned cell = 1; cell < gathering->width; cell++) {
        const struct cell *value = &cells[cell];
        enum array_slot slot = gathering->slot_of[cell];

        if (slot == ARRAY_COLOR)
            host.glColor4f(value->x, value->y, value->z, value->w);
        else if (slot == ARRAY_NORMAL)
            host.glNormal3f(value->x, value->y, value->z);
        else
            host.glMultiTexCoord4f(GL_TEXTURE0 + slot - ARRAY_COORDINATES, value->x, value->y,
                                   value->z, value->w);
    }
}

/* The rest of this primitive will go to the driver call by call, so what it has so far goes too. */
static void replay_open_primitive(struct context *context)
{
    const struct gathering *gathering = &context->gathering;

    /* For glArrayElement. */
    arrays_send_all(context);
    host.glBegin(gathering->open_mode);
    for (GLint i = gathering->open; i < gathering->end; i++) {
        const struct cell *vertex = context->store.cells + i * gathering->width;
        send_attributes(gathering, vertex);
        host.glVertex4f(vertex->x, vertex->y, vertex->z, vertex->w);
    }
}

void gathering_finish(struct context *context)
{
    struct gathering *gathering = &context->gathering;

    context->stale &= ~GROUP_GATHERED;
    draw_run(context);
    if (context->inside_begin)
        replay_open_primitive(context);
    send_attributes(gathering, gathering->current);
    gathering->has_sent_color |= gathering->cell_of[ARRAY_COLOR];
    memset(gathering->cell_of, 0, sizeof gathering->cell_of);
    gathering->limit = NULL;
}

/* A run's last colour is set outside any primitive, and Mesa would give such a colour only to the
 * material that is chosen next. A query makes it take the colour in. */
void before_color_material(struct context *context, GLenum unused, GLenum also_unused)
{
    GLfloat color[4];

    (void)unused, (void)also_unused;
    if (context->gathering.has_sent_color)
        host.glGetFloatv(GL_CURRENT_COLOR, color);
    context->gathering.has_sent_color = false;
}

/* The first place at which a vertex would not fit. */
static struct cell *limit_of_store(const struct context *context)
{
    return context->store.cells + VERTEX_STORE_CELLS - context->gathering.width + 1;
}

static void start_run(struct context *context)
{
    struct gathering *gathering = &context->gathering;

    if (context->store.used > VERTEX_STORE_CELLS - 2 * ARRAY_GENERIC)
        vertex_store_drain(&context->store);
    gathering->first = vertex_store_next(&context->store, gathering->width);
    gathering->open = gathering->end = gathering->first;
    gathering->next = context->store.cells + gathering->first * gathering->width;
    gathering->limit = context->inside_begin ? limit_of_store(context) : NULL;
}

bool gathering_add_attribute(struct context *context, unsigned slot)
{
    struct gathering *gathering = &context->gathering;

    /* The vertices before this call had the attribute's old value, which only the driver knows. */
    if (gathering->end != gathering->open || slot == ARRAY_VERTEX ||
        slot >= ARRAY_COORDINATES + (unsigned)driver.coordinate_sets)
        return false;
    draw_run(context);
    gathering->cell_of[slot] = gathering->width;
    gathering->slot_of[gathering->width++] = slot;
    start_run(context);
    return true;
}

bool gathering_make_room(struct context *context)
{
    struct gathering *gathering = &context->gathering;
    const GLint count = gathering->end - gathering->open;
    const struct cell *open = gathering->next - count * gathering->width;

    if (!gathering->open)
        return false;
    draw_run(context);
    vertex_store_drain(&context->store);
    memmove(context->store.cells, open, count * gathering->width * sizeof *open);
    start_run(context);
    gathering->end = count;
    gathering->next += count * gathering->width;
    return true;
}

static bool joins_run(const struct context *context, GLenum mode)
{
    return (context->stale & (GROUP_GATHERED | NEEDS_PRIMITIVE)) == GROUP_GATHERED &&
           !context->inside_begin && mode_of_run(mode) == context->gathering.mode;
}

static bool has_hook(const struct context *context)
{
    return context->drawn_pbuffer && quirks.before_pbuffer_primitive;
}

static void begin_in_driver(struct context *context, GLenum mode)
{
    prepare(context, NEEDS_DRAW);
    if (has_hook(context) && is_quiet(context))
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
    if (!vertices_per_primitive(mode_of_run(mode)) || !is_quiet(context) ||
        !arrays_are_recorded(context) || has_hook(context) ||
        !vertex_store_exists(&context->store)) {
        begin_in_driver(context, mode);
        return;
    }
    prepare(context, NEEDS_PRIMITIVE);
    context->stale |= GROUP_GATHERED;
    context->inside_begin = true;
    context->gathering.mode = mode_of_run(mode);
    context->gathering.open_mode = mode;
    context->gathering.width = 1;
    start_run(context);
}

void handle_glBegin(struct context *context, GLenum mode)
{
    if (!joins_run(context, mode)) {
        begin_anew(context, mode);
        return;
    }
    context->inside_begin = true;
    context->gathering.open_mode = mode;
    context->gathering.limit = limit_of_store(context);
}

static NOINLINE void end_in_driver(struct context *context)
{
    prepare(context, 0);
    host.glEnd();
    if (context->compiler)
        list_note_primitive(context, false);
    else
        context->inside_begin = false;
}

/* Turns the open strip or fan into triangles, each with the winding and the last vertex that GL
 * gives it. False if it is left as it is. */
static bool unfold(struct gathering *gathering, GLint count)
{
    const unsigned width = gathering->width;
    struct cell *to = gathering->next - count * width, given[MAX_UNFOLDED_VERTICES * ARRAY_GENERIC];

    if (count < 3 || count > MAX_UNFOLDED_VERTICES || to + 3 * count * width > gathering->limit)
        return false;
    memcpy(given, to, count * width * sizeof *to);
    for (GLint last = 2; last < count; last++) {
        const bool is_fan = gathering->open_mode == GL_TRIANGLE_FAN, is_odd = last & 1;
        const GLint corners[] = {is_fan ? 0 : last - 2 + is_odd, last - 1 - (is_odd && !is_fan),
                                 last};
        for (int i = 0; i < 3; i++) {
            for (unsigned cell = 0; cell < width; cell++)
                *to++ = given[corners[i] * width + cell];
        }
    }
    gathering->next = to;
    gathering->end = gathering->open + 3 * (count - 2);
    return true;
}

static void close_primitive(struct context *context)
{
    context->gathering.open = context->gathering.end;
    context->gathering.limit = NULL;
    context->inside_begin = false;
}

static NOINLINE void end_unusual_primitive(struct context *context, GLint count)
{
    struct gathering *gathering = &context->gathering;

    if (gathering->open_mode != gathering->mode && unfold(gathering, count)) {
        close_primitive(context);
        return;
    }
    /* It is drawn alone, so that no vertex that is left over joins the next primitive. */
    draw_run(context);
    gathering->mode = gathering->open_mode;
    close_primitive(context);
    gathering_finish(context);
}

void handle_glEnd(struct context *context)
{
    const struct gathering *gathering = &context->gathering;
    const GLint count = gathering->end - gathering->open;
    const int size = vertices_per_primitive(gathering->open_mode);

    /* An empty primitive can still raise an error. */
    if (!gathering->limit || !count)
        end_in_driver(context);
    else if (count == size || (size && count % size == 0))
        close_primitive(context);
    else
        end_unusual_primitive(context, count);
}
