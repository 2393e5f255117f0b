#include "base/name_map.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 64 };

/* The top bits of a product with the golden ratio spread any stride of names evenly. */
static uint32_t home_of(const struct name_map *map, uint32_t name)
{
    return (uint64_t)(name * 0x9e3779b9u) * map->capacity >> 32;
}

static uint32_t after(const struct name_map *map, uint32_t index)
{
    return (index + 1) & (map->capacity - 1);
}

/* The name's entry, or the unused one where it belongs. */
static struct name_entry *probe(const struct name_map *map, uint32_t name)
{
    uint32_t index = home_of(map, name);
    while (map->entries[index].used && map->entries[index].name != name)
        index = after(map, index);
    return &map->entries[index];
}

struct name_entry *name_map_find(const struct name_map *map, uint32_t name)
{
    struct name_entry *entry = map->entries ? probe(map, name) : NULL;
    return entry && entry->used ? entry : NULL;
}

bool name_map_make_room(struct name_map *map, uint32_t more)
{
    if (more > NAME_MAP_LIMIT - map->count)
        return false;

    struct name_map grown = *map;
    grown.capacity = map->entries ? map->capacity : FIRST_CAPACITY;
    while (grown.capacity < 2 * (map->count + more))
        grown.capacity *= 2;
    if (map->entries && grown.capacity == map->capacity)
        return true;

    grown.entries = calloc(grown.capacity, sizeof *grown.entries);
    if (!grown.entries)
        return false;
    for (uint32_t i = 0; map->entries && i < map->capacity; i++) {
        if (map->entries[i].used)
            *probe(&grown, map->entries[i].name) = map->entries[i];
    }
    free(map->entries);
    *map = grown;
    return true;
}

struct name_entry *name_map_insert(struct name_map *map, uint32_t name)
{
    struct name_entry *entry = name_map_find(map, name);
    if (entry || !name_map_make_room(map, 1))
        return entry;

    entry = probe(map, name);
    *entry = (struct name_entry){.name = name, .used = true};
    map->count++;
    return entry;
}

uint32_t name_map_reserve(struct name_map *map, uint32_t count)
{
    if (!count || !name_map_make_room(map, count))
        return 0;

    while (!map->dense_below || name_map_find(map, map->dense_below))
        map->dense_below++;

    uint32_t first = map->dense_below;
    for (uint32_t length = 0; length < count;) {
        if (first > UINT32_MAX - count)
            return 0;
        if (name_map_find(map, first + length++)) {
            first += length;
            length = 0;
        }
    }
    for (uint32_t i = 0; i < count; i++)
        name_map_insert(map, first + i);
    return first;
}

void *name_map_remove(struct name_map *map, uint32_t name)
{
    struct name_entry *entry = name_map_find(map, name);
    if (!entry)
        return NULL;

    void *value = entry->value;
    /* Close the gap, so that no later entry of the same run is cut off from its home. */
    uint32_t gap = entry - map->entries, mask = map->capacity - 1;
    for (uint32_t i = after(map, gap); map->entries[i].used; i = after(map, i)) {
        if (((i - home_of(map, map->entries[i].name)) & mask) >= ((i - gap) & mask)) {
            map->entries[gap] = map->entries[i];
            gap = i;
        }
    }
    map->entries[gap] = (struct name_entry){0};
    map->count--;
    if (name < map->dense_below)
        map->dense_below = name;
    return value;
}

void name_map_free(struct name_map *map)
{
    free(map->entries);
    *map = (struct name_map){0};
}
