/* Compiling a display list. The driver always compiles in GL_COMPILE mode; what is to execute as
 * well does so as soon as a later call could tell. */
#include "api/list_compiler.h"

#include <stdlib.h>

#include "api/state_table.h"
#include "state/errors.h"

/* A segment's state is sent once, before it. So its calls must agree on these groups, */
#define EXCLUSIVE_GROUPS                                                        \
    (GROUP_FRAGMENT_AS_SET | GROUP_FRAGMENT_AS_DRAWN | GROUP_READ_FRAMEBUFFER | \
     GROUP_FRAMEBUFFERS_AS_SET | GROUPS_OF_READING | GROUP_UNLISTED | CALL_UPLOADS)
/* and a call with one of these depends on what the calls before it did. */
#define LEADING_GROUPS (GROUPS_OF_READING | GROUP_UNLISTED)

struct hook_item {
    list_hook hook;
    GLenum first, second;
};

static void close_segment(struct context *context)
{
    struct list_compiler *compiler = context->compiler;

    if (!compiler->segment.driver_list)
        return;
    host.glEndList();
    list_items_append_segment(context, &compiler->items, compiler->segment);
    compiler->segment = (struct list_segment){0};
}

void list_pause(struct context *context)
{
    struct list_compiler *compiler = context->compiler;

    close_segment(context);
    /* Half a primitive has to wait, since the driver could not start a segment inside it. */
    if (compiler->mode == GL_COMPILE_AND_EXECUTE && !compiler->inside_begin) {
        list_items_run(context, &compiler->items, compiler->executed_size);
        compiler->executed_size = compiler->items.size;
    }
}

static bool segment_can_take(const struct context *context, uint32_t groups)
{
    const struct list_compiler *compiler = context->compiler;
    uint32_t asked = groups & EXCLUSIVE_GROUPS, held = compiler->segment.groups & EXCLUSIVE_GROUPS;

    if (compiler->inside_begin)
        return true;
    /* Such a call needs its state now, and the effects and the errors of what came before. */
    if (compiler->mode == GL_COMPILE_AND_EXECUTE && groups & CALL_MAY_RUN_NOW)
        return false;
    return !(groups & (context->dirty | LEADING_GROUPS)) && (!asked || !held || asked == held);
}

void list_admit_call(struct context *context, uint32_t groups)
{
    struct list_compiler *compiler = context->compiler;

    if (!compiler->segment.driver_list || !segment_can_take(context, groups)) {
        list_pause(context);
        send_state(context, groups);
        compiler->segment.driver_list = host.glGenLists(1);
        host.glNewList(compiler->segment.driver_list, GL_COMPILE);
    }
    compiler->segment.groups |= groups;
}

void list_note_primitive(struct context *context, bool begun)
{
    struct list_compiler *compiler = context->compiler;
    bool began_earlier = compiler->segment.primitive != PRIMITIVE_BEGUN;

    compiler->inside_begin = begun;
    compiler->segment.primitive = begun ? PRIMITIVE_BEGUN : PRIMITIVE_ENDED;
    /* Such a segment is called inside a primitive, where no state can be sent for what follows. */
    if (!begun && began_earlier)
        list_pause(context);
}

void *list_append(struct context *context, list_action action, size_t size, uint64_t array_size)
{
    close_segment(context);
    return list_items_append(context, &context->compiler->items, action, size + array_size);
}

static void run_hook_item(struct context *context, const void *data)
{
    const struct hook_item *item = data;
    if (!context->inside_begin)
        item->hook(context, item->first, item->second);
}

void list_append_hook(struct context *context, list_hook hook, GLenum first, GLenum second)
{
    struct hook_item *item = list_append(context, run_hook_item, sizeof *item, 0);
    if (item)
        *item = (struct hook_item){hook, first, second};
}

void handle_glNewList(struct context *context, GLuint list, GLenum mode)
{
    if (!list) {
        raise_error(context, GL_INVALID_VALUE);
    } else if (mode != GL_COMPILE && mode != GL_COMPILE_AND_EXECUTE) {
        raise_error(context, GL_INVALID_ENUM);
    } else if (context->compiler) {
        raise_error(context, GL_INVALID_OPERATION);
    } else if ((context->compiler = malloc(sizeof *context->compiler))) {
        *context->compiler = (struct list_compiler){.name = list, .mode = mode};
        mark_dirty(context, GROUP_COMPILING);
    } else {
        raise_error(context, GL_OUT_OF_MEMORY);
    }
}

static void stop_compiling(struct context *context)
{
    free(context->compiler);
    context->compiler = NULL;
    mark_clean(context, GROUP_COMPILING);
}

void handle_glEndList(struct context *context)
{
    struct list_compiler *compiler = context->compiler;

    if (!compiler || (compiler->inside_begin && compiler->mode == GL_COMPILE_AND_EXECUTE)) {
        raise_error(context, GL_INVALID_OPERATION);
        return;
    }
    list_define(context, compiler->name, &compiler->items);
    stop_compiling(context);
}

void list_abandon(struct context *context)
{
    if (context->compiler)
        list_items_free(context, &context->compiler->items);
    stop_compiling(context);
}

bool list_query(const struct context *context, GLenum name, GLint *value)
{
    if (name == GL_LIST_BASE)
        *value = context->list_base;
    else if (name == GL_LIST_INDEX)
        *value = context->compiler ? context->compiler->name : 0;
    else if (name == GL_LIST_MODE)
        *value = context->compiler ? context->compiler->mode : 0;
    else
        return false;
    return true;
}
