/* Keeping and calling display lists. */
#include "api/lists.h"

#include <stdlib.h>
#include <string.h>

#include "api/state_table.h"
#include "host/argument_counts.h"
#include "state/errors.h"
#include "state/materials.h"
#include "state/matrices.h"
#include "state/objects.h"

enum { MAX_NESTING = 64, MAX_ITEMS_SIZE = 64 << 20 };

struct item_header {
    list_action action;
    size_t size; /* with this header */
};

struct list {
    struct object object;
    struct list_items items;
};

void *list_items_append(struct context *context, struct list_items *items, list_action action,
                        uint64_t size)
{
    size = (sizeof(struct item_header) + size + 3) & ~(uint64_t)3;
    if (size > items->capacity - items->size) {
        uint64_t capacity = max(items->size + size, 2 * items->capacity);
        void *bytes = items->size + size <= MAX_ITEMS_SIZE ? realloc(items->bytes, capacity) : NULL;
        if (!bytes) {
            raise_error(context, GL_OUT_OF_MEMORY);
            return NULL;
        }
        items->bytes = bytes;
        items->capacity = capacity;
    }
    struct item_header *header = (struct item_header *)(items->bytes + items->size);
    *header = (struct item_header){action, size};
    items->size += size;
    return header + 1;
}

static void run_segment(struct context *context, const void *data)
{
    const struct list_segment *segment = data;

    send_state(context, segment->groups);
    host.glCallList(segment->driver_list);
    if (segment->groups & GROUP_TEXTURE_MATRIX)
        matrices_forget(context);
    if (segment->groups & CALL_SETS_MATERIAL)
        materials_note_change(&context->materials);
    if (segment->primitive != PRIMITIVE_UNCHANGED)
        context->inside_begin = segment->primitive == PRIMITIVE_BEGUN;
}

void list_items_append_segment(struct context *context, struct list_items *items,
                               struct list_segment segment)
{
    struct list_segment *item = list_items_append(context, items, run_segment, sizeof segment);
    if (item)
        *item = segment;
    else
        host.glDeleteLists(segment.driver_list, 1);
}

static const struct item_header *item_at(const struct list_items *items, size_t offset)
{
    return (const struct item_header *)(items->bytes + offset);
}

void list_items_run(struct context *context, const struct list_items *items, size_t from)
{
    repeats_forget(&context->repeats);
    for (size_t offset = from; offset < items->size; offset += item_at(items, offset)->size)
        item_at(items, offset)->action(context, item_at(items, offset) + 1);
}

void list_items_free(struct context *context, struct list_items *items)
{
    for (size_t offset = 0; offset < items->size; offset += item_at(items, offset)->size) {
        const struct item_header *item = item_at(items, offset);
        if (item->action == run_segment && context->driver_is_reachable)
            host.glDeleteLists(((const struct list_segment *)(item + 1))->driver_list, 1);
    }
    free(items->bytes);
    *items = (struct list_items){0};
}

static void destroy_list(struct context *context, struct object *object)
{
    list_items_free(context, &((struct list *)object)->items);
}

static const struct object_class list_class = {OBJECT_LIST, sizeof(struct list), NULL,
                                               destroy_list};

void list_define(struct context *context, GLuint name, struct list_items *items)
{
    /* A new object, since another thread may be running the old one. */
    object_release(context, object_take_name(context, OBJECT_LIST, name));
    struct list *list = (struct list *)object_obtain(context, &list_class, name);
    if (!list) {
        list_items_free(context, items);
        return;
    }
    list->items = *items;
    object_release(context, &list->object);
}

static void call_list(struct context *context, GLuint name)
{
    struct list *list = (struct list *)object_find(context, OBJECT_LIST, name);

    if (list && context->list_depth < MAX_NESTING) {
        context->list_depth++;
        list_items_run(context, &list->items, 0);
        context->list_depth--;
    }
    object_release(context, (struct object *)list);
}

void handle_glCallList(struct context *context, GLuint list)
{
    if (list)
        call_list(context, list);
    else
        raise_error(context, GL_INVALID_VALUE);
}

static GLuint read_list_name(GLenum type, const GLubyte *bytes)
{
    union {
        GLbyte byte;
        GLshort word;
        GLfloat real;
        GLuint unsigned_value;
    } value = {.unsigned_value = 0};

    if (type == GL_2_BYTES || type == GL_3_BYTES || type == GL_4_BYTES) {
        for (unsigned i = 0; i < list_name_size(type); i++)
            value.unsigned_value = value.unsigned_value << 8 | bytes[i];
        return value.unsigned_value;
    }
    memcpy(&value, bytes, list_name_size(type));
    return type == GL_BYTE    ? (GLuint)value.byte
           : type == GL_SHORT ? (GLuint)value.word
           : type == GL_FLOAT ? (GLuint)(GLint)value.real
                              : value.unsigned_value;
}

void handle_glCallLists(struct context *context, GLsizei n, GLenum type, const void *lists)
{
    const GLubyte *bytes = lists;
    const GLuint base = context->list_base;

    if (!list_name_size(type))
        raise_error(context, GL_INVALID_ENUM);
    else if (n < 0)
        raise_error(context, GL_INVALID_VALUE);
    else
        for (GLsizei i = 0; bytes && i < n; i++, bytes += list_name_size(type))
            call_list(context, base + read_list_name(type, bytes));
}

void handle_glListBase(struct context *context, GLuint base)
{
    context->list_base = base;
}

GLuint handle_glGenLists(struct context *context, GLsizei range)
{
    if (range >= 0)
        return names_generate_range(context, OBJECT_LIST, range);
    raise_error(context, GL_INVALID_VALUE);
    return 0;
}

void handle_glDeleteLists(struct context *context, GLuint list, GLsizei range)
{
    if (range >= 0)
        names_delete_range(context, OBJECT_LIST, list, range);
    else
        raise_error(context, GL_INVALID_VALUE);
}

GLboolean handle_glIsList(struct context *context, GLuint list)
{
    return name_is_used(context, OBJECT_LIST, list);
}
