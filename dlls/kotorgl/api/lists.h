/* Display lists. A list is a row of items: calls that change tracked state, which run again when
 * the list is called, and segments, which are lists of the driver's holding all other calls. So
 * state is sent, and variants are chosen, when a list is called and not when it is compiled. */
#pragma once

#include "state/context.h"

typedef void (*list_action)(struct context *context, const void *data);
typedef void (*list_hook)(struct context *context, GLenum first, GLenum second);

/* Returns room for the item's data, or NULL after raising GL_OUT_OF_MEMORY. */
void *list_items_append(struct context *context, struct list_items *items, list_action action,
                        uint64_t size);
void list_items_append_segment(struct context *context, struct list_items *items,
                               struct list_segment segment);
void list_items_run(struct context *context, const struct list_items *items, size_t from);
void list_items_free(struct context *context, struct list_items *items);

/* Replaces the list of that name, and takes over the items. */
void list_define(struct context *context, GLuint name, struct list_items *items);
