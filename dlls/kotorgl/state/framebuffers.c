#include "state/framebuffers.h"

#include <string.h>

#include "state/context.h"
#include "state/drawables.h"
#include "state/errors.h"
#include "state/objects.h"

enum {
    DRAW_GROUPS = GROUP_DRAW_FRAMEBUFFER | GROUP_FRAMEBUFFERS_AS_SET,
    READ_GROUPS = GROUP_READ_FRAMEBUFFER | GROUP_FRAMEBUFFERS_AS_SET | GROUPS_OF_READING,
};

static void create_framebuffer(struct object *object)
{
    object->own = framebuffer_generate();
}

static void destroy_framebuffer(struct context *context, struct object *object)
{
    framebuffer_delete(context, &object->own);
}

static const struct object_class framebuffer_class = {OBJECT_FRAMEBUFFER, sizeof(struct object),
                                                      create_framebuffer, destroy_framebuffer};

struct driver_object framebuffer_generate(void)
{
    struct driver_object framebuffer = {.serial = new_serial()};
    host.glGenFramebuffers(1, &framebuffer.name);
    return framebuffer;
}

void framebuffer_delete(struct context *context, struct driver_object *framebuffer)
{
    if (framebuffer->name && context->driver_is_reachable) {
        /* The driver would fall back to its own 0, which under Proton's scaling is not Wine's. */
        if (context->framebuffers.draw.sent == framebuffer->serial)
            framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, (struct driver_object){0});
        if (context->framebuffers.read.sent == framebuffer->serial)
            framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, (struct driver_object){0});
        host.glDeleteFramebuffers(1, &framebuffer->name);
    }
    *framebuffer = (struct driver_object){0};
}

void framebuffers_mark_dirty(struct context *context)
{
    mark_dirty(context, DRAW_GROUPS | READ_GROUPS | GROUP_WRITE | GROUP_VIEWPORT);
}

static void set_binding(struct context *context, struct framebuffer_binding *binding,
                        struct object *object)
{
    struct object *old = binding->object;

    binding->object = object_retain(object);
    framebuffers_mark_dirty(context);
    object_release(context, old);
}

void framebuffers_destroy(struct context *context)
{
    set_binding(context, &context->framebuffers.draw, NULL);
    set_binding(context, &context->framebuffers.read, NULL);
}

void framebuffers_set_drawables(struct context *context, struct drawable *draw,
                                struct drawable *read)
{
    context->framebuffers.draw.drawable = draw;
    context->framebuffers.read.drawable = read;
    framebuffers_mark_dirty(context);
}

void framebuffers_set_drawn_window(struct context *context, struct drawable *window)
{
    struct framebuffer_state *state = &context->framebuffers;

    state->drawn_window = window;
    framebuffers_set_drawables(context,
                               state->draw.drawable->is_window ? window : state->draw.drawable,
                               state->read.drawable->is_window ? window : state->read.drawable);
}

void framebuffer_bind_internal(struct context *context, GLenum target,
                               struct driver_object framebuffer)
{
    bool is_draw = target == GL_DRAW_FRAMEBUFFER;
    uint32_t *sent = is_draw ? &context->framebuffers.draw.sent : &context->framebuffers.read.sent;

    if (*sent != framebuffer.serial)
        host.glBindFramebuffer(target, framebuffer.name);
    *sent = framebuffer.serial;
    /* Even with no bind, since the caller may go on to select another buffer. */
    mark_dirty(context, is_draw ? DRAW_GROUPS : READ_GROUPS);
}

static struct driver_object meant_by(const struct framebuffer_binding *binding)
{
    return binding->object ? binding->object->own : binding->drawable->framebuffer;
}

static bool suits_any_drawable(GLenum buffer)
{
    return buffer == GL_FRONT || buffer == GL_BACK || buffer == GL_NONE;
}

/* A selection was judged on the drawable of its time. If a later one refuses it, that is no error
 * of the program's. */
static void select_draw_buffers(struct context *context, struct drawable *drawable)
{
    const struct draw_buffers *buffers = &context->framebuffers.draw_buffers;
    const bool may_fail = (buffers->count != 1 || !suits_any_drawable(buffers->names[0])) &&
                          memcmp(buffers, &drawable->sent_draw, sizeof *buffers) != 0;

    if (may_fail)
        internal_calls_begin(context);
    drawable_select_draw_buffers(drawable, buffers);
    if (may_fail)
        internal_calls_end();
}

static void select_read_buffer(struct context *context, struct drawable *drawable)
{
    const GLenum buffer = context->framebuffers.read_buffer;
    const bool may_fail = !suits_any_drawable(buffer) && buffer != drawable->sent_read;

    if (may_fail)
        internal_calls_begin(context);
    drawable_select_read_buffer(drawable, buffer);
    if (may_fail)
        internal_calls_end();
}

void framebuffers_send_draw(struct context *context)
{
    struct framebuffer_state *state = &context->framebuffers;

    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER, meant_by(&state->draw));
    if (!state->draw.object)
        select_draw_buffers(context, state->draw.drawable);
    mark_clean(context, GROUP_DRAW_FRAMEBUFFER);
}

void framebuffers_send_read(struct context *context)
{
    struct framebuffer_state *state = &context->framebuffers;

    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, meant_by(&state->read));
    if (!state->read.object)
        select_read_buffer(context, state->read.drawable);
    mark_clean(context, GROUP_READ_FRAMEBUFFER);
}

void framebuffers_send_as_set(struct context *context)
{
    const struct object *draw = context->framebuffers.draw.object;
    const struct object *read = context->framebuffers.read.object;

    framebuffer_bind_internal(context, GL_DRAW_FRAMEBUFFER,
                              draw ? draw->own : (struct driver_object){0});
    framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER,
                              read ? read->own : (struct driver_object){0});
    mark_clean(context, GROUP_FRAMEBUFFERS_AS_SET);
}

/* The first bind makes the driver create the object, so it cannot wait. */
static struct object *obtain_created(struct context *context, GLuint name)
{
    struct object *object = object_obtain(context, &framebuffer_class, name);

    if (object && !object->target) {
        object->target = GL_FRAMEBUFFER;
        framebuffer_bind_internal(context, GL_READ_FRAMEBUFFER, object->own);
    }
    return object;
}

void handle_glBindFramebuffer(struct context *context, GLenum target, GLuint framebuffer)
{
    if (target != GL_FRAMEBUFFER && target != GL_DRAW_FRAMEBUFFER &&
        target != GL_READ_FRAMEBUFFER) {
        raise_error(context, GL_INVALID_ENUM);
        return;
    }
    struct object *object = framebuffer ? obtain_created(context, framebuffer) : NULL;
    if (framebuffer && !object)
        return;
    if (target != GL_READ_FRAMEBUFFER)
        set_binding(context, &context->framebuffers.draw, object);
    if (target != GL_DRAW_FRAMEBUFFER)
        set_binding(context, &context->framebuffers.read, object);
    object_release(context, object);
}

void handle_glGenFramebuffers(struct context *context, GLsizei n, GLuint *framebuffers)
{
    names_generate(context, OBJECT_FRAMEBUFFER, n, framebuffers);
}

void handle_glCreateFramebuffers(struct context *context, GLsizei n, GLuint *framebuffers)
{
    if (!names_generate(context, OBJECT_FRAMEBUFFER, n, framebuffers))
        return;
    for (GLsizei i = 0; i < n; i++)
        object_release(context, obtain_created(context, framebuffers[i]));
}

static void unbind_framebuffer(struct context *context, struct object *object)
{
    if (context->framebuffers.draw.object == object)
        set_binding(context, &context->framebuffers.draw, NULL);
    if (context->framebuffers.read.object == object)
        set_binding(context, &context->framebuffers.read, NULL);
}

void handle_glDeleteFramebuffers(struct context *context, GLsizei n, const GLuint *framebuffers)
{
    names_delete(context, OBJECT_FRAMEBUFFER, n, framebuffers, unbind_framebuffer);
}

GLboolean handle_glIsFramebuffer(struct context *context, GLuint framebuffer)
{
    struct object *object = object_find(context, OBJECT_FRAMEBUFFER, framebuffer);
    bool exists = object && host.glIsFramebuffer(object->own.name);
    object_release(context, object);
    return exists;
}

GLuint framebuffer_driver_name(struct context *context, GLuint name)
{
    struct object *object = object_for_driver_call(context, &framebuffer_class, name);
    if (!object)
        return name ? INVALID_DRIVER_NAME : 0;

    GLuint driver_name = object->own.name;
    object_release(context, object);
    return driver_name;
}

GLuint draw_framebuffer_driver_name(struct context *context, GLuint name)
{
    return name ? framebuffer_driver_name(context, name)
                : context->framebuffers.draw.drawable->framebuffer.name;
}

GLuint read_framebuffer_driver_name(struct context *context, GLuint name)
{
    return name ? framebuffer_driver_name(context, name)
                : context->framebuffers.read.drawable->framebuffer.name;
}

/* Discarding is only a hint, and an object's attachments have other names than the program uses. */
static bool aims_at_hidden_object(const struct context *context, GLenum target)
{
    const struct framebuffer_state *state = &context->framebuffers;
    return is_on_hidden_object(target == GL_READ_FRAMEBUFFER ? &state->read : &state->draw);
}

void handle_glInvalidateFramebuffer(struct context *context, GLenum target, GLsizei numAttachments,
                                    const GLenum *attachments)
{
    if (!aims_at_hidden_object(context, target))
        host.glInvalidateFramebuffer(target, numAttachments, attachments);
}

void handle_glInvalidateSubFramebuffer(struct context *context, GLenum target,
                                       GLsizei numAttachments, const GLenum *attachments, GLint x,
                                       GLint y, GLsizei width, GLsizei height)
{
    if (!aims_at_hidden_object(context, target))
        host.glInvalidateSubFramebuffer(target, numAttachments, attachments, x, y, width, height);
}
