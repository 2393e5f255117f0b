#include "state/geometry/vertex_store.h"

#include <stdlib.h>

#include "host/batch.h"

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
