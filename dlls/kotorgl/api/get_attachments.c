/* Queries about a framebuffer's attachments, which could show a driver's name or a pbuffer's FBO.
 */
#include "state/data/framebuffers.h"
#include "state/errors.h"
#include "state/framebuffers.h"
#include "state/texture_names.h"

typedef void(WINAPI *attachment_query)(GLuint framebuffer_or_target, GLenum attachment,
                                       GLenum pname, GLint *params);

static void query_own(struct context *context, attachment_query query, GLuint framebuffer,
                      GLenum attachment, GLenum pname, GLint *params)
{
    query(framebuffer, attachment, pname, params);
    if (pname != GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME || !params)
        return;

    GLint type = GL_NONE;
    internal_calls_begin(context);
    query(framebuffer, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
    internal_calls_end();
    if (type == GL_TEXTURE)
        *params = texture_program_name(context, *params);
}

static GLenum attachment_in_object(GLenum buffer)
{
    switch (buffer) {
    case GL_FRONT_LEFT:
        return GL_COLOR_ATTACHMENT0;
    case GL_BACK_LEFT:
        return GL_COLOR_ATTACHMENT1;
    case GL_FRONT_RIGHT:
    case GL_BACK_RIGHT:
        return GL_COLOR_ATTACHMENT2; /* which is empty */
    case GL_DEPTH:
        return GL_DEPTH_ATTACHMENT;
    case GL_STENCIL:
        return GL_STENCIL_ATTACHMENT;
    default:
        return GL_NONE;
    }
}

static void query_hidden_object(struct context *context, GLenum target, GLenum buffer, GLenum pname,
                                GLint *params)
{
    bool names_the_object = pname >= GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME &&
                            pname <= GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER;
    if (!attachment_in_object(buffer) || names_the_object) {
        raise_error(context, GL_INVALID_ENUM);
        return;
    }
    host.glGetFramebufferAttachmentParameteriv(target, attachment_in_object(buffer), pname, params);
    if (pname == GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE && params && *params == GL_TEXTURE)
        *params = GL_FRAMEBUFFER_DEFAULT;
}

void handle_glGetFramebufferAttachmentParameteriv(struct context *context, GLenum target,
                                                  GLenum attachment, GLenum pname, GLint *params)
{
    const struct framebuffer_state *state = &context->framebuffers;
    const struct framebuffer_binding *binding =
        target == GL_READ_FRAMEBUFFER ? &state->read : &state->draw;

    if (is_on_hidden_object(binding))
        query_hidden_object(context, target,
                            is_on_window(binding) && attachment == GL_BACK_LEFT ? GL_FRONT_LEFT
                                                                                : attachment,
                            pname, params);
    else
        query_own(context, host.glGetFramebufferAttachmentParameteriv, target, attachment, pname,
                  params);
}

void handle_glGetNamedFramebufferAttachmentParameteriv(struct context *context, GLuint framebuffer,
                                                       GLenum attachment, GLenum pname,
                                                       GLint *params)
{
    query_own(context, host.glGetNamedFramebufferAttachmentParameteriv,
              framebuffer_driver_name(context, framebuffer), attachment, pname, params);
}

void handle_glGetNamedFramebufferAttachmentParameterivEXT(struct context *context,
                                                          GLuint framebuffer, GLenum attachment,
                                                          GLenum pname, GLint *params)
{
    query_own(context, host.glGetNamedFramebufferAttachmentParameterivEXT,
              framebuffer_driver_name(context, framebuffer), attachment, pname, params);
}
