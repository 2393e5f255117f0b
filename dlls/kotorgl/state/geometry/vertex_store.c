#include "state/geometry/vertex_store.h"

#include <stdlib.h>

#include "host/batch.h"
#include "state/geometry/arrays.h"

bool vertex_store_exists(struct vertex_store *store)
{
    if (UNLIKELY(!store->cells))
        store->cells = malloc(VERTEX_STORE_CELLS * sizeof *store->cells);
    return store->cells;
}

void vertex_store_destroy(struct vertex_store *store)
{
    vertex_store_drain(store);
    free(store->cells);
}

void vertex_store_drain(struct vertex_store *store)
{
    batch_flush();
    store->used = 0;
}

void vertex_store_point_array(struct context *context, enum array_slot slot, unsigned cell,
                              unsigned width, const struct array *format)
{
    array_set_internal(context, slot,
                       &(struct array){context->store.cells + cell, 0, width * sizeof(struct cell),
                                       format->type, format->size, format->normalized});
}
