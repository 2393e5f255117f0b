#include "debug/hidden_state.h"

#include <stdio.h>

#include "emulate/pbuffer/pbuffer.h"
#include "state/context.h"

enum phase phase_of(const struct context *context)
{
    return context->compiler       ? PHASE_COMPILING
           : context->inside_begin ? PHASE_PRIMITIVE
                                   : PHASE_FREE;
}

bool is_gathering(const struct context *context)
{
    return context->dirty & GROUP_GATHERED;
}

GLenum exchange_error(struct context *context, GLenum error)
{
    GLenum former = context->error;
    context->error = error;
    return former;
}

uint32_t vertex_program_serial(const struct context *context)
{
    const struct object *program = context->programs.bound[STAGE_VERTEX];
    return program ? program->own.serial : 0;
}

struct texture_origin bound_texture_origin(struct context *context, GLuint unit, GLenum target)
{
    const struct texture *texture = bound_texture(context, unit, texture_target_index(target));
    struct texture_origin origin = {texture->object.name, texture->object.own.serial, 0,
                                    texture->is_screen_copy};

    if (texture->bound_image)
        origin.pbuffer =
            pbuffer_number(CONTAINING_RECORD(texture->bound_image, struct pbuffer_image, base)
                               ->storage->pbuffer_id);
    return origin;
}

bool bound_texture_is_complete(struct context *context, GLuint unit, GLenum target)
{
    return texture_is_complete(context, bound_texture(context, unit, texture_target_index(target)));
}

unsigned pbuffer_number(uint32_t handle)
{
    static struct name_map numbers;
    static uintptr_t count;
    struct name_entry *entry = name_map_insert(&numbers, handle);

    if (entry && !entry->value)
        entry->value = (void *)++count;
    return entry ? (uintptr_t)entry->value : handle;
}

unsigned current_pbuffer_number(const struct context *context)
{
    return context->drawn_pbuffer ? pbuffer_number(context->drawn_pbuffer->pbuffer_id) : 0;
}

struct target_name target_name(const struct context *context)
{
    const struct object *framebuffer = context->framebuffers.draw.object;
    struct target_name name = {"window"};

    if (framebuffer)
        snprintf(name.text, sizeof name.text, "framebuffer %u", framebuffer->name);
    else if (context->drawn_pbuffer)
        snprintf(name.text, sizeof name.text, "pbuffer %u", current_pbuffer_number(context));
    return name;
}
