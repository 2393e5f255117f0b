/* A 32-bit Windows program, running or read from disk, by the addresses that it has once it is
 * loaded. Pure C. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { IMAGE_SECTIONS_KEPT = 3 };

struct image {
    uintptr_t base;
    uint32_t time_stamp;
    uint32_t section_offsets[IMAGE_SECTIONS_KEPT]; /* of the first ones; 0 if there are fewer */
    /* Where the bytes at an address can be read. NULL unless they are all part of the image. */
    const void *(*find)(const struct image *image, uint32_t address, size_t size);
};

static inline bool image_holds(const struct image *image, uint32_t address, const void *bytes,
                               size_t size)
{
    const void *place = image->find(image, address, size);
    return place && !memcmp(place, bytes, size);
}
