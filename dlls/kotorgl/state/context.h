/* The record of one context: the state that the program has set, and what the driver has of it. */
#pragma once

#include "base/thread_slot.h"
#include "handlers.gen.h"
#include "host/capabilities.h"
#include "host/functions.h"
#include "state/attributes.h"
#include "state/data/geometry.h"
#include "state/data/groups.h"
#include "state/data/repeats.h"
#include "state/enables.h"
#include "state/framebuffers.h"
#include "state/materials.h"
#include "state/objects.h"
#include "state/programs.h"
#include "state/query_objects.h"
#include "state/quirks.h"
#include "state/textures.h"

struct context {
    uint32_t dirty;
    bool inside_begin;
    bool driver_is_reachable; /* false while a context is freed that is not current */
    GLenum error;             /* comes before the driver's */
    struct share_group *share_group;
    struct list_compiler *compiler;

    struct enables enables;
    struct texture_state textures;
    struct program_state programs;
    struct framebuffer_state framebuffers;
    struct attribute_stack attributes;
    struct query_state queries;
    struct material_state materials;
    GLenum fog_mode, shade_model;
    GLuint list_base;
    struct gathering gathering;
    struct vertex_store store;
    struct array_state arrays;
    struct repeats repeats;
    struct object *recent_objects[RECENT_OBJECT_COUNT];

    /* These belong to the features. */
    int list_depth;
    struct ati_state *ati;
    struct pbuffer_view *pbuffer_views, *drawn_pbuffer;
    struct resolver *resolver;
    struct brightness_pass *brightness;
    struct shrink_filter *shrink_filter;
    int64_t next_frame_time;
};

extern DWORD context_slot;

/* NULL if there is none, or if the current one passes through to Wine. */
static inline struct context *current_context(void)
{
    return read_thread_slot(context_slot);
}

/* Whether a call that sets state would take effect now. */
static inline bool executes_now(const struct context *context)
{
    return !context->inside_begin && !context->compiler;
}

void gathering_finish(struct context *context);

/* Comes before any call to the driver. */
static inline void flush_vertices(struct context *context)
{
    if (context->dirty & GROUP_GATHERED)
        gathering_finish(context);
}

/* The current context, if the layer can make calls of its own in it now. */
static inline struct context *usable_context(void)
{
    struct context *context = current_context();
    if (!context || context->inside_begin)
        return NULL;
    flush_vertices(context);
    return context;
}

/* Set when everything is left to Wine, by the settings or because the driver is too poor. */
extern bool layer_stands_aside;

/* For a context of the driver's that is still in its initial state. */
struct context *context_create(struct share_group *share_group);
void context_destroy(struct context *context);

/* As in GL, the first error stays until it is read. */
void raise_error(struct context *context, GLenum error);

/* False if the driver turns out to have refused the Begin, which the record then forgets. */
bool refuse_inside_begin(struct context *context);

/* For a call that is illegal between Begin and End. If true, the error has been raised. */
static inline bool is_refused_inside_begin(struct context *context)
{
    return UNLIKELY(context->inside_begin) && refuse_inside_begin(context);
}

bool is_needless_finish(const struct context *context, const void *caller);

/* Brackets the layer's own calls, so that their errors stay apart from the program's. The second
 * returns the first error since. */
void internal_calls_begin(struct context *context);
GLenum internal_calls_end(void);
