#include "debug/hidden_state.h"

#include <string.h>

#include "emulate/pbuffer/pbuffer.h"
#include "emulate/pbuffer/views.h"
#include "state/context.h"
#include "state/texture_images.h"
#include "state/texture_units.h"

enum phase phase_of(const struct context *context)
{
    return context->compiler       ? PHASE_COMPILING
           : context->inside_begin ? PHASE_PRIMITIVE
                                   : PHASE_FREE;
}

GLenum exchange_error(struct context *context, GLenum error)
{
    GLenum former = context->error;
    context->error = error;
    return former;
}

/* The serials of the textures that were last filled by a copy from anything but a pbuffer. */
static struct name_map screen_copies;

void follow_screen_copies(struct context *context, const struct call *call)
{
    static const char copy[] = "glCopyTex", copy_into_part[] = "glCopyTexSubImage";

    if (call_role(call) != ROLE_UPLOAD && strncmp(call_name(call), copy, strlen(copy)) != 0)
        return;
    const int target =
        texture_target_index(texture_target_of_image(call_argument(call, "target", 0)));
    if (target < 0)
        return;

    const uint32_t serial =
        bound_texture(context, context->textures.active, target)->object.own.serial;
    if (!strncmp(call_name(call), copy_into_part, strlen(copy_into_part)) &&
        !is_on_pbuffer(&context->framebuffers.read))
        name_map_insert(&screen_copies, serial);
    else
        name_map_remove(&screen_copies, serial);
}

struct texture_origin bound_texture_origin(struct context *context, GLuint unit, GLenum target)
{
    const struct texture *texture = bound_texture(context, unit, texture_target_index(target));
    struct texture_origin origin = {texture->object.name, texture->object.own.serial, 0,
                                    name_map_find(&screen_copies, texture->object.own.serial) !=
                                        NULL};

    if (texture->bound_image)
        origin.pbuffer =
            pbuffer_number(CONTAINING_RECORD(texture->bound_image, struct pbuffer_image, base)
                               ->storage->pbuffer_id);
    return origin;
}

unsigned pbuffer_number(uint32_t handle)
{
    static struct name_map numbers;
    struct name_entry *entry = name_map_insert(&numbers, handle);

    if (entry && !entry->value)
        entry->value = (void *)(uintptr_t)numbers.count;
    return entry ? (uintptr_t)entry->value : handle;
}

unsigned current_pbuffer_number(const struct context *context)
{
    return drawn_view(context) ? pbuffer_number(drawn_view(context)->pbuffer_id) : 0;
}

struct dump_name target_name(const struct context *context)
{
    const struct object *framebuffer = context->framebuffers.draw.object;

    if (framebuffer)
        return dump_name("framebuffer %u", framebuffer->name);
    return drawn_view(context) ? dump_name("pbuffer %u", current_pbuffer_number(context))
                               : dump_name("window");
}
