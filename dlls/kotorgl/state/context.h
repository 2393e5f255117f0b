/* One GL context, as the layer tracks it: the state that the program has set, and what the driver
 * has of it. This is only the data. Each group's functions are in a file of its own. */
#pragma once

#include "base/thread_slot.h"
#include "handlers.gen.h"
#include "host/capabilities.h"
#include "host/functions.h"
#include "state/data/enables.h"
#include "state/data/framebuffers.h"
#include "state/data/geometry.h"
#include "state/data/groups.h"
#include "state/data/lists.h"
#include "state/data/materials.h"
#include "state/data/matrices.h"
#include "state/data/objects.h"
#include "state/data/programs.h"
#include "state/data/queries.h"
#include "state/data/raster.h"
#include "state/data/repeats.h"
#include "state/data/textures.h"

enum { MAX_CONTEXT_PARTS = 24 };

/* What a higher layer keeps in each context. It is zeroed when it is first needed. */
struct context_part {
    size_t size;
    /* May be NULL. Must not call the driver unless context->driver_is_reachable. */
    void (*destroy)(struct context *context, void *data);
    unsigned slot; /* 0 until some context has needed it */
};

struct context {
    uint32_t dirty; /* groups; see mark_dirty */
    bool inside_begin;
    bool is_core_profile;     /* such a context is tracked only if it shares objects */
    bool driver_is_reachable; /* false while a context is freed that is not current */
    /* The program has set state that acts on a pass but is not tracked, so passes have to ask. */
    bool has_untracked_state;
    bool scales;          /* it has had a scaled drawable */
    bool draws_interface; /* as far as a profile can tell */
    GLenum error;         /* comes before the driver's */
    struct share_group *share_group;
    struct list_compiler *compiler; /* NULL unless a list is being compiled */

    struct enables enables;
    struct texture_state textures;
    struct program_state programs;
    struct framebuffer_state framebuffers;
    struct query_state queries;
    struct material_state materials;
    struct raster_state raster;
    struct pixel_state sent_pixel_state;
    struct matrix_state matrices;
    struct {
        struct attribute_frame *top;
        GLint depth;
    } attributes;
    GLuint list_base;
    int list_depth;
    struct gathering gathering;
    struct vertex_store store;
    struct array_state arrays;
    void *parts[MAX_CONTEXT_PARTS];
    struct repeats repeats;
    struct object *recent_objects[RECENT_OBJECT_COUNT];
};

extern DWORD context_slot;

/* Set when everything is left to Wine, by the settings or because the driver is too poor. */
extern bool layer_stands_aside;

/* NULL if there is none, or if the current one passes through to Wine. */
static inline struct context *current_context(void)
{
    return read_thread_slot(context_slot);
}

/* Notes that the driver may not have these groups as the program set them. They are sent before the
 * next call that needs them. */
static inline void mark_dirty(struct context *context, uint32_t groups)
{
    context->dirty |= groups;
}

static inline void mark_clean(struct context *context, uint32_t groups)
{
    context->dirty &= ~groups;
}

/* Whether a call that sets state would take effect now. */
static inline bool executes_now(const struct context *context)
{
    return !context->inside_begin && !context->compiler;
}

/* NULL if the context has had no need of it. */
static inline void *find_part(const struct context *context, const struct context_part *part)
{
    return context->parts[part->slot];
}

/* NULL if memory ran out. */
void *obtain_part(struct context *context, struct context_part *part);
void destroy_parts(struct context *context);
