#include "state/geometry/immediate.h"

#include <emmintrin.h>
#include <string.h>

#include "host/batch.h"
#include "state/geometry/arrays.h"
#include "state/geometry/vertex_store.h"

/* A longer strip or fan is drawn by itself, since it would have three times the vertices. */
enum { MAX_UNFOLDED_VERTICES = 12 };

void gathering_start(struct gathering *gathering)
{
    const char *renderer = (const char *)host.glGetString(GL_RENDERER);

    gathering->diagonals_depend_on_run = renderer && strstr(renderer, "llvmpipe");
}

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

static void point_arrays(struct context *context)
{
    const struct gathering *gathering = &context->gathering;
    uint32_t slots = 0;

    for (unsigned cell = 0; cell < gathering->width; cell++) {
        enum array_slot slot = gathering->slot_of[cell];
        vertex_store_point_array(
            context, slot, cell, gathering->width,
            &(struct array){.type = GL_FLOAT, .size = slot == ARRAY_NORMAL ? 3 : 4});
        slots |= 1u << slot;
    }
    arrays_enable_internal(context, slots);
}

/* The driver still has the state of their Begin. */
void gathering_draw_ended(struct context *context)
{
    struct gathering *gathering = &context->gathering;

    if (gathering->open == gathering->first)
        return;
    point_arrays(context);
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

    mark_clean(context, GROUP_GATHERED);
    gathering_draw_ended(context);
    if (context->inside_begin)
        replay_open_primitive(context);
    send_attributes(gathering, gathering->current);
    memset(gathering->cell_of, 0, sizeof gathering->cell_of);
    gathering->limit = NULL;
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

static void add_cell(struct gathering *gathering, unsigned slot)
{
    gathering->cell_of[slot] = gathering->width;
    gathering->slot_of[gathering->width++] = slot;
}

/* In a display list, Mesa loses an attribute that is set after a primitive's last vertex. So there
 * an attribute waits, as in a run with no vertices, until it is known whether glEnd comes next. */
static bool hold_back_from_list(struct context *context, unsigned slot)
{
    struct gathering *gathering = &context->gathering;

    if (!context->compiler->inside_begin || !context->compiler->segment.driver_list)
        return false;
    if (!(context->dirty & GROUP_GATHERED)) {
        mark_dirty(context, GROUP_GATHERED);
        gathering->width = 1;
        gathering->first = gathering->open = gathering->end;
    }
    add_cell(gathering, slot);
    return true;
}

bool gathering_add_attribute(struct context *context, unsigned slot)
{
    struct gathering *gathering = &context->gathering;

    if (slot == ARRAY_VERTEX || slot >= ARRAY_COORDINATES + (unsigned)driver.coordinate_sets)
        return false;
    if (context->compiler)
        return hold_back_from_list(context, slot);
    /* The vertices before this call had the attribute's old value, which only the driver knows. */
    if (gathering->end != gathering->open)
        return false;
    gathering_draw_ended(context);
    add_cell(gathering, slot);
    start_run(context);
    return true;
}

bool gathering_make_room(struct context *context)
{
    struct gathering *gathering = &context->gathering;
    const GLint count = gathering->end - gathering->open;
    const struct cell *open = open_primitive(gathering);

    if (!gathering->open)
        return false;
    gathering_draw_ended(context);
    vertex_store_drain(&context->store);
    memmove(context->store.cells, open, count * gathering->width * sizeof *open);
    start_run(context);
    gathering->end = count;
    gathering->next += count * gathering->width;
    return true;
}

void gathering_drop_open(struct context *context)
{
    struct gathering *gathering = &context->gathering;

    gathering->next = open_primitive(gathering);
    gathering->end = gathering->open;
}

void gathering_add_quad(struct context *context, const struct cell *const corners[4])
{
    struct gathering *gathering = &context->gathering;

    if (gathering->next + 3 * gathering->width >= gathering->limit)
        gathering_make_room(context);
    for (int i = 0; i < 4; i++, gathering->next += gathering->width)
        memcpy(gathering->next, corners[i], gathering->width * sizeof(struct cell));
    gathering->open = gathering->end += 4;
}

bool gathering_join(struct context *context, GLenum mode)
{
    const uint32_t groups = GROUP_GATHERED | GROUP_COMPILING | NEEDS_DRAW_BUT_ARRAYS;

    if ((context->dirty & groups) != GROUP_GATHERED || context->inside_begin ||
        mode_of_run(mode) != context->gathering.mode)
        return false;
    context->inside_begin = true;
    context->gathering.open_mode = mode;
    context->gathering.limit = limit_of_store(context);
    return true;
}

bool gathering_takes(struct context *context, GLenum mode)
{
    return vertices_per_primitive(mode_of_run(mode)) && vertex_store_exists(&context->store);
}

void gathering_begin(struct context *context, GLenum mode)
{
    mark_dirty(context, GROUP_GATHERED);
    context->inside_begin = true;
    context->gathering.mode = mode_of_run(mode);
    context->gathering.open_mode = mode;
    context->gathering.width = 1;
    start_run(context);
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
    /* It is drawn alone, so that no vertex that is left over joins the next primitive, and no other
     * primitive decides a quad's diagonal. */
    gathering_draw_ended(context);
    gathering->mode = gathering->open_mode;
    close_primitive(context);
    gathering_finish(context);
}

/* Whether each of the four values changes along at most one of the quad's two directions. */
static bool is_one_way(const struct cell *first, unsigned width)
{
    const __m128i a = _mm_loadu_si128((const void *)first);
    const __m128i b = _mm_loadu_si128((const void *)(first + width));
    const __m128i c = _mm_loadu_si128((const void *)(first + 2 * width));
    const __m128i d = _mm_loadu_si128((const void *)(first + 3 * width));

    return _mm_movemask_epi8((_mm_cmpeq_epi32(a, b) & _mm_cmpeq_epi32(c, d)) |
                             (_mm_cmpeq_epi32(a, d) & _mm_cmpeq_epi32(b, c))) == 0xffff;
}

/* False only for quads that look the same along either diagonal, as a letter or a button does. */
static NOINLINE bool may_show_diagonal(const struct context *context, GLint count)
{
    const struct switches *enables = &context->enables.switches;
    const unsigned width = context->gathering.width;
    const struct cell *end = context->gathering.next;

    if (switch_is_on(enables, CAP_LIGHTING) || switch_is_on(enables, CAP_VERTEX_PROGRAM))
        return true;
    for (const struct cell *quad = end - count * width; quad < end; quad += 4 * width) {
        for (const struct cell *a = quad; a < quad + width; a++) {
            if (!is_one_way(a, width))
                return true;
        }
    }
    return false;
}

static bool needs_own_draw(const struct context *context, GLint count)
{
    return context->gathering.open_mode == GL_QUADS && context->gathering.diagonals_depend_on_run &&
           may_show_diagonal(context, count);
}

void gathering_end(struct context *context)
{
    const struct gathering *gathering = &context->gathering;
    const GLint count = gathering->end - gathering->open;
    const int size = vertices_per_primitive(gathering->open_mode);

    if ((count == size || (size && count % size == 0)) && !needs_own_draw(context, count))
        close_primitive(context);
    else
        end_unusual_primitive(context, count);
}
