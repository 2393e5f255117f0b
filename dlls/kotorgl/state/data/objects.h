/* The program's objects, and the share group that holds their names. */
#pragma once

#include "base/name_map.h"
#include "host/gl.h"

struct context;
struct object;

enum object_kind {
    OBJECT_TEXTURE,
    OBJECT_PROGRAM,
    OBJECT_FRAMEBUFFER,
    OBJECT_LIST,
    OBJECT_ATI_SHADER,
    OBJECT_KIND_COUNT,
};

/* A serial is never used twice, as a driver's name may be; so it is what the layer remembers of a
 * binding. Object 0 has serial 0. */
struct driver_object {
    GLuint name;
    uint32_t serial;
};

#define UNKNOWN_SERIAL UINT32_MAX
/* A name that no driver hands out, for a call that has to fail. */
#define INVALID_DRIVER_NAME 0xfffffff0u

struct object_class {
    enum object_kind kind;
    size_t size;
    void (*create)(struct object *object);
    /* Must not call the driver unless context->driver_is_reachable. */
    void (*destroy)(struct context *context, struct object *object);
};

/* The start of every object. It lives while its name or any binding refers to it. */
struct object {
    const struct object_class *class;
    GLuint name;
    struct driver_object own;
    GLenum target;        /* 0 until a call has given it one */
    GLenum listed_target; /* the one that it gets when a certain display list is called */
    LONG references;
    bool deleted;
};

struct share_group {
    SRWLOCK lock;
    struct name_map names[OBJECT_KIND_COUNT];
    LONG context_count;
    uint32_t texture_epoch;   /* what was learnt about any texture in an earlier one is void */
    uint32_t parameter_epoch; /* the same for its parameters alone; it counts on from the other */
    bool has_depth_textures, has_been_shared;
};

enum { RECENT_OBJECT_COUNT = 1024 };
