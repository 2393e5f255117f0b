/* Memory of the layer's that holds vertices until the batch has been played. Vertices of the same
 * shape always have the same array pointers, so a draw usually has to send none. */
#pragma once

#include "state/geometry/arrays.h"

/* Small enough to stay in the cache, and for a 16-bit index to reach every vertex. */
enum { VERTEX_STORE_CELLS = 16384 };

/* False if there is no memory for it. */
bool vertex_store_exists(struct vertex_store *store);
void vertex_store_destroy(struct vertex_store *store);

/* Lets the driver read all that is in the store, which then counts as empty. */
void vertex_store_drain(struct vertex_store *store);

/* The index of the next free vertex, among vertices of this many cells. */
static inline GLint vertex_store_next(const struct vertex_store *store, unsigned width)
{
    return (store->used + width - 1) / width;
}

/* Points an array at one cell of such vertices. */
static inline void vertex_store_point_array(struct context *context, enum array_slot slot,
                                            unsigned cell, unsigned width,
                                            const struct array *format)
{
    array_set_internal(context, slot,
                       &(struct array){context->store.cells + cell, 0, width * sizeof(struct cell),
                                       format->type, format->size, format->normalized});
}
