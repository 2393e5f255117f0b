/* Display lists. A list is a row of items: calls that change the record, which run again when the
 * list is called, and segments, which are lists of the driver's holding all other calls. So state
 * is sent, and variants are chosen, when a list is called and not when it is compiled. */
#pragma once

#include "state/objects.h"

typedef void (*list_action)(struct context *context, const void *data);
typedef void (*list_hook)(struct context *context, GLenum first, GLenum second);

struct list_items {
    unsigned char *bytes;
    size_t size, capacity;
};

enum primitive_change { PRIMITIVE_UNCHANGED, PRIMITIVE_BEGUN, PRIMITIVE_ENDED };

struct list_segment {
    GLuint driver_list;
    uint32_t groups; /* that its calls consume */
    enum primitive_change primitive;
};

/* lists.c */

/* Returns room for the item's data, or NULL after raising GL_OUT_OF_MEMORY. */
void *list_items_append(struct context *context, struct list_items *items, list_action action,
                        uint64_t size);
void list_items_append_segment(struct context *context, struct list_items *items,
                               struct list_segment segment);
void list_items_run(struct context *context, const struct list_items *items, size_t from);
void list_items_free(struct context *context, struct list_items *items);

/* Replaces the list of that name, and takes over the items. */
void list_define(struct context *context, GLuint name, struct list_items *items);

/* list_compiler.c. All but the last two need a list that is being compiled. */

/* Sees that the driver is compiling a segment that can take a call with these needs. */
void list_admit_call(struct context *context, uint32_t groups);
void list_note_primitive(struct context *context, bool begun);
/* Whether the driver is compiling a primitive. */
bool list_is_inside_primitive(const struct context *context);

/* Ends the segment, after which the driver executes what it gets. Under GL_COMPILE_AND_EXECUTE,
 * also executes the items that have not run yet. */
void list_pause(struct context *context);

void *list_append(struct context *context, list_action action, size_t size, uint64_t array_size);
void list_append_hook(struct context *context, list_hook hook, GLenum first, GLenum second);

bool list_query(const struct context *context, GLenum name, GLint *value);
void list_abandon(struct context *context);
