#include "debug/arrays.h"

#include <stdlib.h>
#include <string.h>

#include "debug/asking.h"
#include "state/geometry/array_calls.h"
#include "state/geometry/arrays.h"

enum { MAX_READ_SIZE = 64 << 20 };

struct array_names {
    GLenum array, size, type, stride, pointer, buffer;
};

#define ARRAY_NAMES(kind)                                                                         \
    (struct array_names)                                                                          \
    {                                                                                             \
        GL_##kind##_ARRAY, GL_##kind##_ARRAY_SIZE, GL_##kind##_ARRAY_TYPE,                        \
            GL_##kind##_ARRAY_STRIDE, GL_##kind##_ARRAY_POINTER, GL_##kind##_ARRAY_BUFFER_BINDING \
    }

/* The vertices that the draw uses, in its order. */
struct indices {
    uint32_t count, first, lowest, highest;
    enum value_type type;
    char *list; /* NULL if they count up from the first */
};

static enum value_type value_type_of(GLenum type)
{
    static const uint8_t types[] = {
        TYPE_BYTE, TYPE_UNSIGNED_BYTE, TYPE_SHORT, TYPE_UNSIGNED_SHORT,
        TYPE_INT,  TYPE_UNSIGNED_INT,  TYPE_FLOAT, [GL_DOUBLE - GL_BYTE] = TYPE_DOUBLE};
    return type - GL_BYTE < COUNT_OF(types) ? types[type - GL_BYTE] : TYPE_VOID;
}

static bool read_buffer(GLuint buffer, uintptr_t offset, size_t size, void *bytes)
{
    if (!HOST_HAS(glBindBuffer) || !HOST_HAS(glGetBufferSubData))
        return false;
    GLuint bound = ask_integer(GL_ARRAY_BUFFER_BINDING);

    AS_PROGRAM(glBindBuffer)(GL_ARRAY_BUFFER, buffer);
    AS_PROGRAM(glGetError)();
    AS_PROGRAM(glGetBufferSubData)(GL_ARRAY_BUFFER, offset, size, bytes);
    bool is_read = !AS_PROGRAM(glGetError)();
    AS_PROGRAM(glBindBuffer)(GL_ARRAY_BUFFER, bound);
    return is_read;
}

/* A copy, or NULL. An array that is enabled but unused may point anywhere without the driver
 * minding, so the program's memory is read in a way that can fail. */
static char *fetch(GLuint buffer, uint64_t address, uint64_t size)
{
    char *bytes =
        size && size <= MAX_READ_SIZE && address + size <= UINT32_MAX ? malloc(size) : NULL;
    const void *source = (const void *)(uintptr_t)address;

    if (bytes && buffer && read_buffer(buffer, address, size, bytes))
        return bytes;
    if (bytes && !buffer && !IsBadReadPtr(source, size))
        return memcpy(bytes, source, size);
    free(bytes);
    return NULL;
}

static uint32_t index_at(const struct indices *indices, uint32_t i)
{
    if (!indices->list)
        return indices->first + i;
    return (uint32_t)read_number(indices->type, indices->list + i * type_size(indices->type));
}

static bool read_indices(struct indices *indices, const struct call *call)
{
    const GLenum type = call_argument(call, "type", 0);

    *indices = (struct indices){call_argument(call, "count", 0),
                                call_argument(call, "first", 0),
                                UINT32_MAX,
                                0,
                                value_type_of(type),
                                NULL};
    if (!indices->count || indices->count > MAX_READ_SIZE)
        return false;
    if (type && indices->type != TYPE_UNSIGNED_BYTE && indices->type != TYPE_UNSIGNED_SHORT &&
        indices->type != TYPE_UNSIGNED_INT)
        return false;
    if (type && !(indices->list = fetch(ask_integer(GL_ELEMENT_ARRAY_BUFFER_BINDING),
                                        call_argument(call, "indices", 0),
                                        (uint64_t)indices->count * type_size(indices->type))))
        return false;
    for (uint32_t i = 0; i < indices->count; i++) {
        indices->lowest = min(indices->lowest, index_at(indices, i));
        indices->highest = max(indices->highest, index_at(indices, i));
    }
    return true;
}

/* The tracked state comes first, since Wine 10's new WoW64 does not answer glGetPointerv. */
static uintptr_t address_of(struct array_names names)
{
    const struct context *context = current_context();
    const unsigned slot = array_slot_named(context, names.array);
    /* With room for a Wine that writes a pointer of 64 bits. */
    void *pointer[2] = {0};

    if (!context->arrays.is_untracked && slot != ARRAY_COUNT)
        return (uintptr_t)context->arrays.wanted.arrays[slot].address;
    AS_PROGRAM(glGetPointerv)(names.pointer, pointer);
    return (uintptr_t)*pointer;
}

/* Adds the array's values to the range or, if that is NULL, to the geometry as vertices. */
static bool measure_array(struct geometry *geometry, struct range *range,
                          const struct indices *indices, struct array_names names)
{
    if (!AS_PROGRAM(glIsEnabled)(names.array))
        return false;
    const enum value_type type = value_type_of(ask_integer(names.type));
    const uint32_t size = ask_integer(names.size), given_stride = ask_integer(names.stride);
    const uint64_t step = type_size(type), stride = given_stride ? given_stride : size * step;
    const float unit = names.array == GL_COLOR_ARRAY ? type_unit(type) : 1;
    if (type == TYPE_VOID || size > 4)
        return false;

    char *bytes = fetch(ask_integer(names.buffer), address_of(names) + indices->lowest * stride,
                        (indices->highest - indices->lowest) * stride + size * step);
    if (!bytes)
        return false;
    for (uint32_t i = 0; i < indices->count; i++) {
        const char *element = bytes + (index_at(indices, i) - indices->lowest) * stride;
        float value[4];

        for (uint32_t j = 0; j < size; j++)
            value[j] = (float)read_number(type, element + j * step) / unit;
        if (range)
            range_add(range, value, size);
        else
            geometry_add_vertex(geometry, value, size);
    }
    free(bytes);
    return true;
}

void arrays_measure(struct geometry *geometry, const struct call *call)
{
    struct indices indices;

    if (!read_indices(&indices, call)) {
        geometry->misses_vertices = true;
        return;
    }
    geometry->misses_vertices |= !measure_array(geometry, NULL, &indices, ARRAY_NAMES(VERTEX));
    measure_array(geometry, &geometry->color, &indices, ARRAY_NAMES(COLOR));
    if (HOST_HAS(glClientActiveTexture)) {
        const GLenum active = ask_integer(GL_CLIENT_ACTIVE_TEXTURE);
        for (int set = 0; set < min(driver.coordinate_sets, COORDINATE_SET_COUNT); set++) {
            AS_PROGRAM(glClientActiveTexture)(GL_TEXTURE0 + set);
            measure_array(geometry, &geometry->coordinates[set], &indices,
                          ARRAY_NAMES(TEXTURE_COORD));
        }
        AS_PROGRAM(glClientActiveTexture)(active);
    }
    free(indices.list);
}
