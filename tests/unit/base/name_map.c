#include <stdlib.h>

#include <criterion/criterion.h>

#include "base/name_map.h"

enum { MODEL_NAMES = 700, STEPS = 40000 };

static uint32_t lowest_free_run(const bool *used, uint32_t count)
{
    uint32_t length = 0, name = 0;
    while (length < count)
        length = used[++name] ? 0 : length + 1;
    return name - count + 1;
}

Test(name_map, agrees_with_a_plain_array)
{
    static bool used[4 * MODEL_NAMES];
    struct name_map map = {0};
    unsigned seed = 1;

    for (int step = 0; step < STEPS; step++) {
        uint32_t name = rand_r(&seed) % MODEL_NAMES, count = 1 + rand_r(&seed) % 4;
        int action = rand_r(&seed) % 8;

        if (action == 0 && lowest_free_run(used, count) < MODEL_NAMES) {
            uint32_t first = name_map_reserve(&map, count);
            cr_assert_eq(first, lowest_free_run(used, count));
            for (uint32_t i = first; i < first + count; i++) {
                cr_assert_null(name_map_find(&map, i)->value);
                name_map_find(&map, i)->value = &used[i];
                used[i] = true;
            }
        } else if (action == 1) {
            name_map_insert(&map, name)->value = &used[name];
            used[name] = true;
        } else {
            cr_assert_eq(name_map_remove(&map, name), used[name] ? &used[name] : NULL);
            used[name] = false;
        }
    }
    for (uint32_t name = 0; name < MODEL_NAMES; name++)
        cr_assert_eq(name_map_find(&map, name) != NULL, used[name]);
    name_map_free(&map);
}

Test(name_map, refuses_more_than_its_limit_without_allocating)
{
    struct name_map map = {0};

    cr_assert_eq(name_map_reserve(&map, UINT32_MAX), 0);
    cr_assert_eq(name_map_reserve(&map, NAME_MAP_LIMIT + 1), 0);
    cr_assert_eq(name_map_reserve(&map, 0), 0);
    cr_assert_null(map.entries);

    cr_assert_not_null(name_map_insert(&map, UINT32_MAX));
    cr_assert_lt(map.capacity, 100);
    cr_assert_eq(name_map_reserve(&map, NAME_MAP_LIMIT - 1), 1);
    cr_assert_null(name_map_insert(&map, 0x12345678));
    cr_assert_not_null(name_map_insert(&map, UINT32_MAX));
    name_map_remove(&map, 77);
    cr_assert_eq(name_map_reserve(&map, 1), 77);
    name_map_free(&map);
}
