#include "state/geometry/buffer_copies.h"

#include <stdlib.h>
#include <string.h>

#include "host/host.h"
#include "state/errors.h"
#include "state/quirks.h"

/* The game's address space is 2 GiB. The copies that were mapped longest ago make room. */
enum { MOST_BYTES = 64 << 20, LARGEST_COPY = 8 << 20 };
/* Changes that are this close are uploaded as one. */
enum { BLOCK = 1024 };

struct buffer_copy {
    struct buffer_copy *newer, *older; /* among those that have bytes */
    char *bytes;
    char *as_mapped; /* the bytes as they were, while the program may write */
    GLsizeiptr size; /* or -1 if it is not known */
    uint32_t epoch;  /* the share group's texture_epoch, which any unlisted call ends */
    GLenum access;   /* 0 unless it is mapped */
    bool is_undefined, is_forbidden;
};

struct buffer_copies {
    struct name_map by_name;
    struct buffer_copy *newest, *oldest;
    size_t total;
    unsigned mapped_count;
    /* Serves as one map's as_mapped, so that a steady frame allocates nothing. */
    char *spare;
    size_t spare_size;
    bool spare_is_lent;
};

static void unlink_copy(struct buffer_copies *copies, const struct buffer_copy *copy)
{
    *(copy->newer ? &copy->newer->older : &copies->newest) = copy->older;
    *(copy->older ? &copy->older->newer : &copies->oldest) = copy->newer;
}

static void link_as_newest(struct buffer_copies *copies, struct buffer_copy *copy)
{
    copy->newer = NULL;
    copy->older = copies->newest;
    *(copies->newest ? &copies->newest->newer : &copies->oldest) = copy;
    copies->newest = copy;
}

static void end_mapping(struct buffer_copies *copies, struct buffer_copy *copy)
{
    if (copy->as_mapped && copy->as_mapped == copies->spare)
        copies->spare_is_lent = false;
    else
        free(copy->as_mapped);
    copies->mapped_count -= copy->access != 0;
    copy->as_mapped = NULL;
    copy->access = 0;
}

static void drop_bytes(struct buffer_copies *copies, struct buffer_copy *copy)
{
    end_mapping(copies, copy);
    if (!copy->bytes)
        return;
    unlink_copy(copies, copy);
    copies->total -= copy->size;
    free(copy->bytes);
    copy->bytes = NULL;
}

static void destroy_copies(struct context *context, void *data)
{
    struct buffer_copies *copies = data;

    (void)context;
    for (uint32_t i = 0; i < copies->by_name.capacity; i++) {
        struct buffer_copy *copy = copies->by_name.entries[i].value;
        if (copy)
            drop_bytes(copies, copy);
        free(copy);
    }
    name_map_free(&copies->by_name);
    free(copies->spare);
}

static struct context_part copies_part = {.size = sizeof(struct buffer_copies),
                                          .destroy = destroy_copies};

/* NULL if the layer keeps no copies, or if memory ran out. */
static struct buffer_copy *obtain_copy(struct context *context, GLuint buffer)
{
    struct buffer_copies *copies =
        quirks.copy_mapped_buffers && buffer ? obtain_part(context, &copies_part) : NULL;
    struct name_entry *entry = copies ? name_map_insert(&copies->by_name, buffer) : NULL;

    if (entry && !entry->value && (entry->value = malloc(sizeof(struct buffer_copy))))
        *(struct buffer_copy *)entry->value = (struct buffer_copy){.size = -1};
    return entry ? entry->value : NULL;
}

/* NULL if the driver has to see to the buffer. A map that is open outlasts the tracking. */
static struct buffer_copy *bound_copy(struct context *context, GLenum target)
{
    const bool is_indices = target == GL_ELEMENT_ARRAY_BUFFER;
    struct buffer_copies *copies = find_part(context, &copies_part);
    const bool is_tracked = !context->arrays.is_untracked && !context->share_group->has_been_shared;
    GLint buffer =
        context->arrays.wanted.buffers[is_indices ? BUFFER_OF_INDICES : BUFFER_OF_VERTICES];

    if ((!is_indices && target != GL_ARRAY_BUFFER) ||
        !(is_tracked || (copies && copies->mapped_count)))
        return NULL;
    if (!is_tracked)
        host.glGetIntegerv(is_indices ? GL_ELEMENT_ARRAY_BUFFER_BINDING : GL_ARRAY_BUFFER_BINDING,
                           &buffer);

    struct buffer_copy *copy = obtain_copy(context, buffer);
    if (!copy || copy->access)
        return copy;
    if (copy->epoch != context->share_group->texture_epoch) {
        drop_bytes(find_part(context, &copies_part), copy);
        *copy = (struct buffer_copy){.size = -1,
                                     .epoch = context->share_group->texture_epoch,
                                     .is_forbidden = copy->is_forbidden};
    }
    return is_tracked && !copy->is_forbidden ? copy : NULL;
}

static void forbid(struct context *context, struct buffer_copy *copy)
{
    if (copy && !copy->access)
        drop_bytes(find_part(context, &copies_part), copy);
    if (copy)
        copy->is_forbidden = true;
}

void buffer_copy_forbid(struct context *context, GLuint buffer)
{
    forbid(context, obtain_copy(context, buffer));
}

void buffer_copy_forbid_bound(struct context *context, GLenum target)
{
    forbid(context, bound_copy(context, target));
}

void buffer_copy_delete(struct context *context, GLuint buffer)
{
    struct buffer_copies *copies = find_part(context, &copies_part);
    struct buffer_copy *copy = copies ? name_map_remove(&copies->by_name, buffer) : NULL;

    if (copy)
        drop_bytes(copies, copy);
    free(copy);
}

/* False if the maps that are open leave none. */
static bool make_room(struct buffer_copies *copies, size_t size)
{
    for (struct buffer_copy *copy = copies->oldest, *newer;
         copy && copies->total + size > MOST_BYTES; copy = newer) {
        newer = copy->newer;
        if (!copy->access)
            drop_bytes(copies, copy);
    }
    return copies->total + size <= MOST_BYTES;
}

/* Only this waits for the driver, and only if the buffer already holds something. */
static bool fetch_bytes(struct context *context, struct buffer_copy *copy, GLenum target)
{
    struct buffer_copies *copies = find_part(context, &copies_part);
    GLint size = copy->size;

    if (size < 0)
        host.glGetBufferParameteriv(target, GL_BUFFER_SIZE, &size);
    if (size <= 0 || size > LARGEST_COPY || !HOST_HAS(glGetBufferSubData) ||
        !HOST_HAS(glBufferSubData) || !make_room(copies, size) || !(copy->bytes = calloc(size, 1)))
        return false;
    copy->size = size;
    copies->total += size;
    link_as_newest(copies, copy);
    if (copy->is_undefined)
        return true;

    internal_calls_begin(context);
    host.glGetBufferSubData(target, 0, size, copy->bytes);
    if (internal_calls_end())
        drop_bytes(copies, copy);
    return copy->bytes;
}

static char *borrow_spare(struct buffer_copies *copies, size_t size)
{
    if (copies->spare_is_lent)
        return malloc(size);
    if (copies->spare_size < size) {
        free(copies->spare);
        copies->spare = malloc(size);
        copies->spare_size = copies->spare ? size : 0;
    }
    copies->spare_is_lent = copies->spare;
    return copies->spare;
}

void *handle_glMapBuffer(struct context *context, GLenum target, GLenum access)
{
    const bool is_valid =
        access == GL_READ_ONLY || access == GL_WRITE_ONLY || access == GL_READ_WRITE;
    struct buffer_copy *copy = is_valid ? bound_copy(context, target) : NULL;
    struct buffer_copies *copies = find_part(context, &copies_part);

    if (copy && copy->access) {
        raise_error(context, GL_INVALID_OPERATION);
        return NULL;
    }
    if (!copy || (!copy->bytes && !fetch_bytes(context, copy, target))) {
        /* The driver's map may still be open at the next call. */
        forbid(context, copy);
        return host.glMapBuffer(target, access);
    }
    unlink_copy(copies, copy);
    link_as_newest(copies, copy);
    copies->mapped_count++;
    copy->access = access;
    if (access != GL_READ_ONLY && !copy->is_undefined &&
        (copy->as_mapped = borrow_spare(copies, copy->size)))
        memcpy(copy->as_mapped, copy->bytes, copy->size);
    return copy->bytes;
}

static bool block_has_changed(const struct buffer_copy *copy, GLsizeiptr start)
{
    typedef uint32_t words __attribute__((vector_size(16), aligned(1), may_alias));
    words difference = {0};

    if (!copy->as_mapped)
        return true;
    if (copy->size - start < BLOCK)
        return memcmp(copy->bytes + start, copy->as_mapped + start, copy->size - start) != 0;
        /* Wine's memcmp goes a word at a time at best. */
#pragma GCC unroll 8
    for (GLsizeiptr at = start; at < start + BLOCK; at += sizeof difference)
        difference |= *(const words *)(copy->bytes + at) ^ *(const words *)(copy->as_mapped + at);
    return difference[0] | difference[1] | difference[2] | difference[3];
}

static void upload_changes(const struct buffer_copy *copy, GLenum target)
{
    for (GLsizeiptr start = 0, end; start < copy->size; start = end + BLOCK) {
        for (end = start; end < copy->size && block_has_changed(copy, end);)
            end += BLOCK;
        if (end > start)
            host.glBufferSubData(target, start, min(end, copy->size) - start, copy->bytes + start);
    }
}

GLboolean handle_glUnmapBuffer(struct context *context, GLenum target)
{
    struct buffer_copy *copy = bound_copy(context, target);

    if (!copy || !copy->access)
        return host.glUnmapBuffer(target);
    if (copy->access != GL_READ_ONLY) {
        upload_changes(copy, target);
        copy->is_undefined = false;
    }
    end_mapping(find_part(context, &copies_part), copy);
    return GL_TRUE;
}

void handle_glBufferData(struct context *context, GLenum target, GLsizeiptr size, const void *data,
                         GLenum usage)
{
    struct buffer_copy *copy = bound_copy(context, target);
    const bool is_valid =
        size >= 0 && usage >= GL_STREAM_DRAW && usage <= GL_DYNAMIC_COPY && usage % 4 != 3;

    host.glBufferData(target, size, data, usage);
    if (!copy || !is_valid)
        return;
    drop_bytes(find_part(context, &copies_part), copy);
    copy->size = size;
    copy->is_undefined = !data;
}

void handle_glBufferSubData(struct context *context, GLenum target, GLintptr offset,
                            GLsizeiptr size, const void *data)
{
    struct buffer_copy *copy = bound_copy(context, target);

    if (copy && copy->access) {
        raise_error(context, GL_INVALID_OPERATION);
        return;
    }
    host.glBufferSubData(target, offset, size, data);
    if (copy && copy->is_undefined) {
        drop_bytes(find_part(context, &copies_part), copy);
        copy->is_undefined = false;
    }
    if (copy && copy->bytes && data && offset >= 0 && size > 0 && size <= copy->size - offset)
        memcpy(copy->bytes + offset, data, size);
}

void handle_glGetBufferParameteriv(struct context *context, GLenum target, GLenum pname,
                                   GLint *params)
{
    const struct buffer_copy *copy = params ? bound_copy(context, target) : NULL;

    if (copy && pname == GL_BUFFER_SIZE && copy->size >= 0)
        *params = copy->size;
    else if (copy && copy->access && (pname == GL_BUFFER_MAPPED || pname == GL_BUFFER_ACCESS))
        *params = pname == GL_BUFFER_MAPPED ? GL_TRUE : copy->access;
    else
        host.glGetBufferParameteriv(target, pname, params);
}

void handle_glGetBufferPointerv(struct context *context, GLenum target, GLenum pname, void **params)
{
    const struct buffer_copy *copy = params ? bound_copy(context, target) : NULL;

    if (copy && copy->access && pname == GL_BUFFER_MAP_POINTER)
        *params = copy->bytes;
    else
        host.glGetBufferPointerv(target, pname, params);
}
