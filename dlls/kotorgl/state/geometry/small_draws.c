#include "state/geometry/small_draws.h"

#include <string.h>

#include "base/guard.h"
#include "base/log.h"
#include "host/roads.h"
#include "state/geometry/arrays.h"
#include "state/geometry/index_range.h"
#include "state/geometry/vertex_store.h"

enum { INDICES_PER_CELL = sizeof(struct cell) / sizeof(GLushort) };

struct copy {
    struct context *context;
    GLuint first;
    GLsizei count;
    /* Or NULL. The copy replaces them, and "first". */
    const GLushort *indices;
    unsigned width; /* of the copy's vertices; 0 if there is none */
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

static void copy_vertices(void *argument)
{
    struct copy *copy = argument;
    struct vertex_store *store = &copy->context->store;
    const struct array_set *wanted = &copy->context->arrays.wanted;
    const struct index_range range =
        copy->indices ? find_index_range(copy->indices, copy->count)
                      : (struct index_range){copy->first, copy->first + copy->count - 1};
    const GLuint from = range.lowest, count = range.highest - from + 1;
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
    copy->width = width;
}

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
    if (!copy->width)
        return false;

    unsigned cell = 0;
    for (uint32_t slots = enabled; slots; slots &= slots - 1)
        vertex_store_point_array(context, __builtin_ctz(slots), cell++, copy->width,
                                 &state->wanted.arrays[__builtin_ctz(slots)]);
    arrays_enable_internal(context, enabled);
    return true;
}

bool copy_small_draw(struct context *context, GLint *first, GLsizei count)
{
    struct copy copy = {context, *first, count, NULL, 0};

    if (*first < 0 || count <= 0 || count > MAX_COPIED_VERTICES || !copy_into_store(&copy))
        return false;
    *first = copy.first;
    return true;
}

bool copy_small_indexed_draw(struct context *context, const void **indices, GLsizei count)
{
    struct copy copy = {context, 0, count, *indices, 0};

    if (count <= 0 || count > MAX_COPIED_INDICES || !copy_into_store(&copy))
        return false;
    *indices = copy.indices;
    return true;
}
