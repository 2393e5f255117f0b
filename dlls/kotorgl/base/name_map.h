/* A set of names, each with a value, that can allocate the lowest free ones. Pure C. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { NAME_MAP_LIMIT = 1 << 18 };

struct name_entry {
    uint32_t name;
    bool used;
    void *value; /* NULL while the name is only reserved */
};

/* All zero is an empty map. */
struct name_map {
    struct name_entry *entries;
    uint32_t capacity, count;
    uint32_t dense_below; /* no name from 1 up to this one is free */
};

/* NULL if the name is free. Valid until the map changes. */
struct name_entry *name_map_find(const struct name_map *map, uint32_t name);

/* Finds or reserves the name. NULL at the limit, or if memory ran out. */
struct name_entry *name_map_insert(struct name_map *map, uint32_t name);

/* Makes sure that this many more names can be inserted. */
bool name_map_make_room(struct name_map *map, uint32_t more);

/* Reserves the lowest run of free names above 0, and returns the first; or 0, reserving none. */
uint32_t name_map_reserve(struct name_map *map, uint32_t count);

/* Returns the name's value, or NULL. */
void *name_map_remove(struct name_map *map, uint32_t name);

void name_map_free(struct name_map *map);
