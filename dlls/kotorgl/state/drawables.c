#include "state/drawables.h"

#include <string.h>

#include "host/functions.h"

enum { ATTACHMENT_NAMES = 32 };

static bool names_both_buffers(GLenum buffer)
{
    return buffer == GL_LEFT || buffer == GL_FRONT_AND_BACK;
}

bool names_front_buffer(GLenum buffer)
{
    return buffer == GL_FRONT || buffer == GL_FRONT_LEFT || names_both_buffers(buffer);
}

static bool names_back_buffer(GLenum buffer)
{
    return buffer == GL_BACK || buffer == GL_BACK_LEFT;
}

static bool has_two_attachments(const struct drawable *drawable)
{
    return is_pbuffer(drawable) && drawable->double_buffered;
}

/* A name that means no buffer gives one that the driver refuses on a framebuffer object. */
static GLenum attachment_of(const struct drawable *drawable, GLenum buffer)
{
    if (names_front_buffer(buffer))
        return GL_COLOR_ATTACHMENT0;
    /* GL_BACK arrives from the window, and then has to mean a single-buffered pbuffer's buffer. */
    if (names_back_buffer(buffer))
        return GL_COLOR_ATTACHMENT0 + has_two_attachments(drawable);
    return buffer - GL_COLOR_ATTACHMENT0 < ATTACHMENT_NAMES ? GL_BACK_LEFT : buffer;
}

static GLenum translate(const struct drawable *drawable, GLenum buffer)
{
    return is_framebuffer_object(drawable) ? attachment_of(drawable, buffer) : buffer;
}

/* A selection that was made on a double-buffered drawable may meet a window that is not. */
static GLenum carry_over(const struct drawable *drawable, GLenum buffer)
{
    return !drawable->double_buffered && names_back_buffer(buffer) ? GL_FRONT_LEFT : buffer;
}

void drawable_send_draw_buffer(const struct drawable *drawable, GLenum buffer)
{
    static const GLenum both[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};

    if (has_two_attachments(drawable) && names_both_buffers(buffer))
        host.glDrawBuffers(2, both);
    else
        host.glDrawBuffer(translate(drawable, buffer));
}

static bool is_usual_on_window(GLenum buffer)
{
    return buffer == GL_NONE || buffer == GL_FRONT_LEFT || names_back_buffer(buffer);
}

void drawable_send_draw_buffers(const struct drawable *drawable, struct draw_buffers buffers)
{
    for (GLsizei i = 0; i < buffers.count; i++)
        buffers.names[i] = translate(drawable, buffers.names[i]);
    /* Wine 11.10 takes a lone wrong name for GL_BACK_LEFT, but refuses it before a GL_NONE. */
    if (buffers.count == 1 && !is_framebuffer_object(drawable) &&
        !is_usual_on_window(buffers.names[0]))
        buffers.names[buffers.count++] = GL_NONE;
    host.glDrawBuffers(buffers.count, buffers.names);
}

void drawable_send_read_buffer(const struct drawable *drawable, GLenum buffer)
{
    host.glReadBuffer(translate(drawable, buffer));
}

void drawable_select_draw_buffers(struct drawable *drawable, const struct draw_buffers *buffers)
{
    if (!memcmp(&drawable->sent_draw, buffers, sizeof *buffers))
        return;
    if (buffers->count == 1)
        drawable_send_draw_buffer(drawable, carry_over(drawable, buffers->names[0]));
    else
        drawable_send_draw_buffers(drawable, *buffers);
    drawable->sent_draw = *buffers;
}

void drawable_select_read_buffer(struct drawable *drawable, GLenum buffer)
{
    if (drawable->sent_read != buffer)
        drawable_send_read_buffer(drawable, carry_over(drawable, buffer));
    drawable->sent_read = buffer;
}

void drawable_forget_buffers(struct drawable *drawable)
{
    drawable->sent_draw.names[0] = drawable->sent_read = UNKNOWN_BUFFER;
}
