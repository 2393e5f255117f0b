/* Draws from arrays. One that reads only buffer objects waits in the batch, and so does a small one
 * whose vertices have been copied. Any other has to reach the driver before it returns. */
#include <emmintrin.h>
#include <string.h>

#include "api/prepare.h"
#include "base/guard.h"
#include "base/log.h"
#include "host/batch.h"
#include "host/roads.h"
#include "state/geometry/arrays.h"
#include "state/geometry/vertex_store.h"

/* Beyond these, copying costs more than the call into the unixlib that it saves. */
enum { MAX_COPIED_VERTICES = 16, MAX_COPIED_INDICES = 48 };
enum { INDICES_PER_CELL = sizeof(struct cell) / sizeof(GLushort), LANES = 8 };

struct copy {
    struct context *context;
    GLuint first;
    GLsizei count;
    /* Or NULL. The copy replaces them, and "first". */
    const GLushort *indices;
    bool is_done;
};

static unsigned element_size(const struct array *array)
{
    static const uint8_t sizes_from_byte_on[] = {1, 1, 2, 2, 4, 4, 4};
    return array->size * sizes_from_byte_on[array->type - GL_BYTE];
}

static inline void copy_elements(struct cell *to, unsigned width, const char *from, size_t stride,
                                 unsigned count, size_t size)
{
    for (; count; count--, to += width, from += stride)
        memcpy(to, from, size);
}

static void copy_array(struct cell *to, unsigned width, const struct array *array, GLuint first,
                       unsigned count)
{
    size_t size = element_size(array), stride = array->stride ? (size_t)array->stride : size;
    const char *from = (const char *)array->address + first * stride;

    /* A constant size makes the copy a move or two. */
    if (size == 12)
        copy_elements(to, width, from, stride, count, 12);
    else if (size == 8)
        copy_elements(to, width, from, stride, count, 8);
    else if (size == 4)
        copy_elements(to, width, from, stride, count, 4);
    else
        copy_elements(to, width, from, stride, count, size);
}

/* SSE2 compares only signed words, hence the flipped top bits. */
static unsigned find_range(const GLushort *indices, GLsizei count, GLuint *lowest)
{
    const __m128i flip = _mm_set1_epi16(INT16_MIN);
    __m128i least = _mm_set1_epi16((short)indices[0]) ^ flip, most = least;
    GLushort lanes[2][LANES];
    GLuint highest = *lowest = indices[0];
    GLsizei i = 0;

    for (; i + LANES <= count; i += LANES) {
        const __m128i some = _mm_loadu_si128((const void *)(indices + i)) ^ flip;
        least = _mm_min_epi16(least, some);
        most = _mm_max_epi16(most, some);
    }
    _mm_storeu_si128((void *)lanes[0], least ^ flip);
    _mm_storeu_si128((void *)lanes[1], most ^ flip);
    for (int lane = 0; i && lane < LANES; lane++) {
        *lowest = min(*lowest, lanes[0][lane]);
        highest = max(highest, lanes[1][lane]);
    }
    for (; i < count; i++) {
        *lowest = min(*lowest, indices[i]);
        highest = max(highest, indices[i]);
    }
    return highest - *lowest + 1;
}

static void copy_vertices(void *argument)
{
    struct copy *copy = argument;
    struct vertex_store *store = &copy->context->store;
    const struct array_set *wanted = &copy->context->arrays.wanted;
    GLuint from = copy->first;
    unsigned count =
        copy->indices ? find_range(copy->indices, copy->count, &from) : (GLuint)copy->count;
    unsigned width = 1;

    if (count > MAX_COPIED_VERTICES)
        return;
    for (uint32_t slots = wanted->enabled & ~(1u << ARRAY_VERTEX); slots; slots &= slots - 1)
        width++;
    copy->first = vertex_store_next(store, width);
    struct cell *to = store->cells + copy->first * width;
    for (uint32_t slots = wanted->enabled; slots; slots &= slots - 1)
        copy_array(to++, width, &wanted->arrays[__builtin_ctz(slots)], from, count);
    store->used = (copy->first + count) * width;

    if (copy->indices) {
        GLushort *indices = (GLushort *)(store->cells + store->used);
        for (GLsizei i = 0; i < copy->count; i++)
            indices[i] = copy->indices[i] - from + copy->first;
        store->used += (copy->count + INDICES_PER_CELL - 1) / INDICES_PER_CELL;
        copy->indices = indices;
    }
    copy->is_done = true;
}

/* If true, the driver's arrays point at the copy. */
static bool copy_into_store(struct copy *copy)
{
    enum { MOST_CELLS = (MAX_COPIED_VERTICES + 1) * ARRAY_COUNT + MAX_COPIED_INDICES };
    struct context *context = copy->context;
    struct array_state *state = &context->arrays;
    const uint32_t enabled = state->wanted.enabled;

    if (!host_has_batch || state->copying_has_faulted || !(enabled & 1u << ARRAY_VERTEX) ||
        enabled & state->slots_in_buffers || !vertex_store_exists(&context->store))
        return false;
    if (context->store.used > VERTEX_STORE_CELLS - MOST_CELLS)
        vertex_store_drain(&context->store);
    /* An array that is enabled may point anywhere, so long as the draw has no use for it. */
    state->copying_has_faulted = !run_guarded(copy_vertices, copy);
    if (state->copying_has_faulted)
        log_line(LOG_INFO, "a context leaves the fast path for small draws, because of an enabled "
                           "array that cannot be read");
    if (!copy->is_done)
        return false;

    unsigned width = __builtin_popcount(enabled), cell = 0;
    for (uint32_t slots = enabled; slots; slots &= slots - 1)
        vertex_store_point_array(context, __builtin_ctz(slots), cell++, width,
                                 &state->wanted.arrays[__builtin_ctz(slots)]);
    arrays_enable_internal(context, enabled);
    return true;
}

/* False for the safe path, on which the driver has been sent everything. */
static bool prepare_draw(struct context *context)
{
    bool is_usual = executes_now(context) && !context->arrays.is_untracked;

    if (quirks.note_draw)
        quirks.note_draw(context);
    if (!is_usual) {
        prepare(context, NEEDS_DRAW);
        return false;
    }
    flush_vertices(context);
    send_state(context, NEEDS_DRAW_BUT_ARRAYS);
    /* The draw makes Mesa take up a material that it was holding back. */
    context->materials.is_pending = false;
    return true;
}

/* True if the draw will read none of the program's memory through the arrays. */
static bool send_own_arrays(struct context *context)
{
    arrays_send_enabled(context);
    return !(context->arrays.wanted.enabled & ~context->arrays.slots_in_buffers);
}

void handle_glDrawArrays(struct context *context, GLenum mode, GLint first, GLsizei count)
{
    struct copy copy = {context, first, count, NULL, false};
    bool may_wait = false;

    if (prepare_draw(context)) {
        may_wait =
            first >= 0 && count > 0 && count <= MAX_COPIED_VERTICES && copy_into_store(&copy);
        if (may_wait)
            first = copy.first;
        else
            may_wait = send_own_arrays(context);
    }
    host.glDrawArrays(mode, first, count);
    if (!may_wait)
        batch_flush();
}

enum indexed_draw { DRAW_NOW, DRAW_IN_BATCH, DRAW_FROM_COPY };

static enum indexed_draw prepare_indexed_draw(struct context *context, GLsizei count, GLenum type,
                                              const void **indices)
{
    const GLuint buffer = context->arrays.wanted.buffers[BUFFER_OF_INDICES];
    struct copy copy = {context, 0, count, *indices, false};

    if (!prepare_draw(context))
        return DRAW_NOW;
    arrays_bind_internal_buffer(context, BUFFER_OF_INDICES, buffer);
    if (!buffer && *indices && type == GL_UNSIGNED_SHORT && count > 0 &&
        count <= MAX_COPIED_INDICES && copy_into_store(&copy)) {
        *indices = copy.indices;
        return DRAW_FROM_COPY;
    }
    return send_own_arrays(context) && buffer ? DRAW_IN_BATCH : DRAW_NOW;
}

static bool has_indices_in_memory(const struct context *context)
{
    return executes_now(context) && !context->arrays.is_untracked &&
           !context->arrays.wanted.buffers[BUFFER_OF_INDICES];
}

void handle_glDrawElements(struct context *context, GLenum mode, GLsizei count, GLenum type,
                           const void *indices)
{
    enum indexed_draw draw = prepare_indexed_draw(context, count, type, &indices);

    /* Mesa needs the range of a draw from the program's memory, and finds it an index at a time. */
    if (draw == DRAW_NOW && type == GL_UNSIGNED_SHORT && count > MAX_COPIED_INDICES && indices &&
        has_indices_in_memory(context)) {
        GLuint lowest;
        const unsigned span = find_range(indices, count, &lowest);
        host.glDrawRangeElements(mode, lowest, lowest + span - 1, count, type, indices);
    } else {
        host.glDrawElements(mode, count, type, indices);
    }
    if (draw == DRAW_NOW)
        batch_flush();
}

void handle_glDrawRangeElements(struct context *context, GLenum mode, GLuint start, GLuint end,
                                GLsizei count, GLenum type, const void *indices)
{
    enum indexed_draw draw = prepare_indexed_draw(context, count, type, &indices);

    /* The range does not hold for the copy, but one that is backwards still has to be refused. */
    if (draw == DRAW_FROM_COPY && start <= end)
        host.glDrawElements(mode, count, type, indices);
    else
        host.glDrawRangeElements(mode, start, end, count, type, indices);
    if (draw == DRAW_NOW)
        batch_flush();
}
