#include "state/objects.h"

#include <stdlib.h>

#include "state/errors.h"

static struct name_map *lock_names(struct context *context, enum object_kind kind)
{
    AcquireSRWLockExclusive(&context->share_group->lock);
    return &context->share_group->names[kind];
}

static void unlock_names(struct context *context)
{
    ReleaseSRWLockExclusive(&context->share_group->lock);
}

struct share_group *share_group_create(void)
{
    struct share_group *group = calloc(1, sizeof *group);
    if (group) {
        group->context_count = 1;
        group->texture_epoch = 1;
    }
    return group;
}

void share_group_destroy(struct share_group *group)
{
    static struct context unreachable;

    for (struct name_map *map = group->names; map < group->names + OBJECT_KIND_COUNT; map++) {
        for (uint32_t i = 0; i < map->capacity; i++)
            object_release(&unreachable, map->entries[i].value);
        name_map_free(map);
    }
    free(group);
}

uint32_t new_serial(void)
{
    static LONG last;
    return InterlockedIncrement(&last);
}

struct object *object_retain(struct object *object)
{
    if (object)
        InterlockedIncrement(&object->references);
    return object;
}

void object_release(struct context *context, struct object *object)
{
    if (object && !InterlockedDecrement(&object->references)) {
        object->class->destroy(context, object);
        free(object);
    }
}

struct object *object_find(struct context *context, enum object_kind kind, GLuint name)
{
    struct name_entry *entry = name_map_find(lock_names(context, kind), name);
    struct object *object = entry ? object_retain(entry->value) : NULL;
    unlock_names(context);
    return object;
}

struct object *object_create(const struct object_class *class, GLuint name)
{
    struct object *object = calloc(1, class->size);
    if (!object)
        return NULL;
    *object = (struct object){.class = class, .name = name, .references = 1};
    object->own.serial = new_serial();
    if (class->create)
        class->create(object);
    return object;
}

struct object *object_obtain(struct context *context, const struct object_class *class, GLuint name)
{
    struct name_entry *entry = name_map_insert(lock_names(context, class->kind), name);
    if (entry && !entry->value)
        entry->value = object_create(class, name);
    struct object *object = entry ? object_retain(entry->value) : NULL;
    unlock_names(context);

    if (!object)
        raise_error(context, GL_OUT_OF_MEMORY);
    return object;
}

/* Names count up from 1, and textures have the most: the other kinds go down from the end. */
static struct object **recent_place(struct context *context, enum object_kind kind, GLuint name)
{
    GLuint index = kind == OBJECT_TEXTURE ? name : -(2 * name + (kind == OBJECT_PROGRAM));
    return &context->recent_objects[index % RECENT_OBJECT_COUNT];
}

static void set_recent(struct context *context, struct object **place, struct object *object)
{
    object_release(context, *place);
    *place = object_retain(object);
}

struct object *object_obtain_recent(struct context *context, const struct object_class *class,
                                    GLuint name)
{
    struct object **place = recent_place(context, class->kind, name), *object = *place;

    if (object && object->name == name && object->class == class && !object->deleted)
        return object_retain(object);
    object = object_obtain(context, class, name);
    /* The reference would keep alive what another context deletes. */
    set_recent(context, place, context->share_group->context_count == 1 ? object : NULL);
    return object;
}

void recent_objects_release(struct context *context)
{
    for (int i = 0; i < RECENT_OBJECT_COUNT; i++)
        set_recent(context, &context->recent_objects[i], NULL);
}

struct object *object_take_name(struct context *context, enum object_kind kind, GLuint name)
{
    struct object *object = name_map_remove(lock_names(context, kind), name);
    unlock_names(context);
    if (object)
        object->deleted = true;
    set_recent(context, recent_place(context, kind, name), NULL);
    return object;
}

bool name_is_used(struct context *context, enum object_kind kind, GLuint name)
{
    bool used = name_map_find(lock_names(context, kind), name);
    unlock_names(context);
    return used;
}

bool names_generate(struct context *context, enum object_kind kind, GLsizei count, GLuint *names)
{
    if (count < 0) {
        raise_error(context, GL_INVALID_VALUE);
        return false;
    }
    if (!names)
        return false;

    struct name_map *map = lock_names(context, kind);
    bool fits = name_map_make_room(map, count);
    for (GLsizei i = 0; fits && i < count; i++)
        names[i] = name_map_reserve(map, 1);
    unlock_names(context);

    if (!fits)
        raise_error(context, GL_OUT_OF_MEMORY);
    return fits;
}

GLuint names_generate_range(struct context *context, enum object_kind kind, GLuint count)
{
    GLuint first = name_map_reserve(lock_names(context, kind), count);
    unlock_names(context);
    return first;
}

void names_delete(struct context *context, enum object_kind kind, GLsizei count,
                  const GLuint *names, void (*unbind)(struct context *, struct object *))
{
    if (count < 0)
        raise_error(context, GL_INVALID_VALUE);
    for (GLsizei i = 0; names && i < count; i++) {
        struct object *object = names[i] ? object_take_name(context, kind, names[i]) : NULL;
        if (object)
            unbind(context, object);
        object_release(context, object);
    }
}

void names_delete_range(struct context *context, enum object_kind kind, GLuint first, GLuint count)
{
    struct name_map *map = lock_names(context, kind);

    if (count <= map->capacity) {
        for (GLuint i = 0; i < count && first + i >= first; i++)
            object_release(context, name_map_remove(map, first + i));
    } else {
        for (uint32_t i = 0; i < map->capacity; i++) {
            /* A removal may move another entry into this place. */
            const struct name_entry *entry = &map->entries[i];
            while (entry->used && entry->name >= first && entry->name - first < count)
                object_release(context, name_map_remove(map, entry->name));
        }
    }
    unlock_names(context);
}

GLuint name_search(struct context *context, enum object_kind kind,
                   bool (*test)(const struct object *, const void *data), const void *data)
{
    const struct name_map *map = lock_names(context, kind);
    GLuint name = 0;
    for (uint32_t i = 0; !name && i < map->capacity; i++) {
        if (map->entries[i].value && test(map->entries[i].value, data))
            name = map->entries[i].name;
    }
    unlock_names(context);
    return name;
}

struct object *object_for_driver_call(struct context *context, const struct object_class *class,
                                      GLuint name)
{
    return name && !context->inside_begin ? object_obtain(context, class, name) : NULL;
}

GLenum object_target(struct object *object)
{
    if (!object->target && object->listed_target &&
        (object->class->kind == OBJECT_TEXTURE ? host.glIsTexture
                                               : host.glIsProgramARB)(object->own.name))
        object->target = object->listed_target;
    return object->target;
}

void object_offer_target(const struct context *context, struct object *object, GLenum target)
{
    if (!object_target(object))
        *(context->compiler ? &object->listed_target : &object->target) = target;
}

bool objects_visit(struct context *context, enum object_kind kind,
                   void (*visit)(struct context *context, struct object *object))
{
    const struct name_map *map = lock_names(context, kind);
    struct object **objects = calloc(map->count + 1, sizeof(struct object *));

    for (uint32_t i = 0, count = 0; objects && i < map->capacity; i++) {
        if (map->entries[i].value)
            objects[count++] = object_retain(map->entries[i].value);
    }
    unlock_names(context);
    if (!objects)
        return false;
    for (struct object **object = objects; *object; object++) {
        visit(context, *object);
        object_release(context, *object);
    }
    free(objects);
    return true;
}
