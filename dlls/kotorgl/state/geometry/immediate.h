/* Begin and End. Their vertices are gathered in the vertex store, and a run of primitives with no
 * change between them reaches the driver as one array draw. */
#pragma once

#include "state/context.h"

void gathering_start(struct gathering *gathering);

/* False if the primitive cannot join the run that is being gathered. */
bool gathering_join(struct context *context, GLenum mode);
bool gathering_takes(struct context *context, GLenum mode);
/* Starts a run. The driver must have the state for it. */
void gathering_begin(struct context *context, GLenum mode);
/* For a gathered primitive that has vertices. */
void gathering_end(struct context *context);
void gathering_finish(struct context *context);

/* For changing a gathered primitive before its End. Its vertices reach up to gathering->next. */
static inline struct cell *open_primitive(const struct gathering *gathering)
{
    return gathering->next - (gathering->end - gathering->open) * gathering->width;
}

void gathering_draw_ended(struct context *context);
void gathering_drop_open(struct context *context);
/* In a run of quads, once the open primitive has been dropped. */
void gathering_add_quad(struct context *context, const struct cell *const corners[4]);

/* Comes before any call to the driver, as Mesa's FLUSH_VERTICES does. */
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

/* The slow halves of the two functions below. */
bool gathering_add_attribute(struct context *context, unsigned slot);
bool gathering_make_room(struct context *context);

/* ARRAY_VERTEX, which no attribute has, if the unit's coordinates are never gathered. */
static inline unsigned coordinate_slot(GLenum unit)
{
    unit -= GL_TEXTURE0;
    return unit < COORDINATE_ARRAY_COUNT ? ARRAY_COORDINATES + unit : ARRAY_VERTEX;
}

/* Both are false if the call has to go to the driver. */
static inline bool gather_attribute(struct context *context, unsigned slot, GLfloat x, GLfloat y,
                                    GLfloat z, GLfloat w)
{
    struct gathering *gathering = &context->gathering;

    if (UNLIKELY(!gathering->cell_of[slot]) &&
        !(context->dirty & (GROUP_GATHERED | GROUP_COMPILING) &&
          gathering_add_attribute(context, slot)))
        return false;
    gathering->current[gathering->cell_of[slot]] = (struct cell){x, y, z, w};
    return true;
}

static inline bool gather_vertex(struct context *context, GLfloat x, GLfloat y, GLfloat z,
                                 GLfloat w)
{
    struct gathering *gathering = &context->gathering;

    /* Outside a gathered primitive the limit is NULL. */
    if (UNLIKELY(gathering->next >= gathering->limit) &&
        !(gathering->limit && gathering_make_room(context)))
        return false;

    struct cell *vertex = gathering->next;
    const unsigned width = gathering->width;
    vertex[0] = (struct cell){x, y, z, w};
    for (unsigned cell = 1; cell < width; cell++)
        vertex[cell] = gathering->current[cell];
    gathering->next = vertex + width;
    gathering->end++;
    return true;
}
