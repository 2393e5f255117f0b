/* Framebuffer objects, and the choice of colour buffers. */
#include "sequence.h"

enum { RENDERBUFFER_COUNT = 3, FIRST_RECTANGLE_SLOT = 6 };

static GLuint renderbuffers[RENDERBUFFER_COUNT];

static GLenum random_target(void)
{
    return mostly(ONE_OF(GL_FRAMEBUFFER, GL_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER, GL_READ_FRAMEBUFFER));
}

static GLenum random_attachment(void)
{
    return GL_COLOR_ATTACHMENT0 + chance(3);
}

static GLenum random_buffer(bool may_be_front)
{
    /* Wine 11 notes it as chosen though Mesa refuses it, and counts it as a front buffer. */
    const bool may_be_right = run.has_front_buffer && !run.judge_keeps_notes;

    if (may_be_front && chance(3))
        return chance(2) ? GL_FRONT : ONE_OF(GL_FRONT_LEFT, GL_LEFT, GL_FRONT_AND_BACK);
    if (chance(4))
        return mostly(ONE_OF(GL_BACK_LEFT, GL_BACK_LEFT, may_be_right ? GL_RIGHT : GL_BACK));
    return chance(3) ? random_attachment() : GL_BACK;
}

bool probe_front_buffer(void)
{
    const struct color back = {0, 255, 0, 255}, front = {255, 0, 0, 255};

    clear_to(back);
    glDrawBuffer(GL_FRONT);
    clear_to(front);
    glDrawBuffer(GL_BACK);
    return !color_distance(read_pixel(1, 1), back);
}

/* No buffer is left with undefined contents. */
void start_framebuffers(void)
{
    glGenRenderbuffers(RENDERBUFFER_COUNT, renderbuffers);
    for (int i = 0; i < RENDERBUFFER_COUNT; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffers[i]);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, PICTURE_WIDTH, PICTURE_HEIGHT);
        CALL(glBindFramebuffer, GL_FRAMEBUFFER, name_in_slot(FRAMEBUFFERS, i));
        CALL(glFramebufferRenderbuffer, GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
             renderbuffers[i]);
        clear_to((struct color){200, 90 * i, 30, 150});
    }
    CALL(glBindFramebuffer, GL_FRAMEBUFFER, 0);
    clear_to((struct color){60, 30, 170, 200});
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

static GLuint random_framebuffer(void)
{
    return chance(2) ? 0 : name_in_slot(FRAMEBUFFERS, below(chance(6) ? SLOT_COUNT : 3));
}

/* Not 0 while an object is bound: Mesa would take the window for single-buffered, or go on reading
 * from no buffer. */
static GLuint framebuffer_to_name(void)
{
    GLuint name = random_framebuffer();
    if (!name)
        name = get_integer(GL_READ_FRAMEBUFFER_BINDING);
    return name ? name : (GLuint)get_integer(GL_DRAW_FRAMEBUFFER_BINDING);
}

ACTION(bind_framebuffer, 5, ANYWHERE)
{
    if (sequence.pushes_buffers || (run.judge_keeps_notes && sequence.inside_begin))
        return;
    if (chance(4))
        CALL(glBindFramebufferEXT, random_target(), random_framebuffer());
    else
        CALL(glBindFramebuffer, random_target(), random_framebuffer());
}

void unbind_deleted_framebuffers(void)
{
    if (!run.judge_keeps_notes || !run.is_judge || sequence.inside_begin)
        return;
    if (!glIsFramebuffer(get_integer(GL_DRAW_FRAMEBUFFER_BINDING)))
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    if (!glIsFramebuffer(get_integer(GL_READ_FRAMEBUFFER_BINDING)))
        glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

ACTION(attach, 3, ANYWHERE)
{
    GLuint texture = name_in_slot(TEXTURES, FIRST_RECTANGLE_SLOT + below(2));
    GLuint renderbuffer = chance(8) ? 0 : renderbuffers[below(RENDERBUFFER_COUNT)];

    if (sequence.draws_into_textures && !chance(3))
        CALL(glFramebufferTexture2D, random_target(), random_attachment(), GL_TEXTURE_RECTANGLE,
             texture, 0);
    else if (chance(3))
        CALL(glNamedFramebufferRenderbuffer, random_name(FRAMEBUFFERS), random_attachment(),
             GL_RENDERBUFFER, renderbuffer);
    else
        CALL(glFramebufferRenderbuffer, random_target(), random_attachment(), GL_RENDERBUFFER,
             renderbuffer);
}

static bool may_select_buffers(void)
{
    return !run.judge_keeps_notes ||
           !(sequence.open_list || sequence.inside_begin || sequence.pushes_buffers);
}

/* Wine 11.10 notes a list that Mesa refuses, and takes a lone wrong name for GL_BACK_LEFT. */
static GLenum for_list_of_buffers(GLenum buffer)
{
    if (!run.judge_keeps_notes || get_integer(GL_DRAW_FRAMEBUFFER_BINDING))
        return buffer;
    return buffer == GL_NONE || buffer == GL_FRONT_LEFT ? buffer : GL_BACK_LEFT;
}

ACTION(select_draw_buffer, 3, ANYWHERE)
{
    if (!may_select_buffers())
        return;

    GLenum first = chance(8) ? GL_NONE : random_buffer(sequence.draws_to_front);
    const GLenum buffers[] = {for_list_of_buffers(first),
                              ONE_OF(GL_NONE, GL_COLOR_ATTACHMENT1, GL_BACK_LEFT)};

    if (chance(4)) {
        CALL_WITH(buffers, glDrawBuffers, below(3));
        trace_array(buffers, COUNT_OF(buffers));
    } else if (chance(5)) {
        CALL(glNamedFramebufferDrawBuffer, framebuffer_to_name(), first);
    } else if (chance(8)) {
        CALL_WITH(buffers, glNamedFramebufferDrawBuffers, framebuffer_to_name(), 1);
        trace_array(buffers, 1);
    } else if (chance(8)) {
        CALL(glFramebufferDrawBufferEXT, framebuffer_to_name(), first);
    } else {
        CALL(glDrawBuffer, first);
    }
}

/* Never GL_NONE, with which Mesa can crash in glCopyTexImage2D. */
ACTION(select_read_buffer, 3, ANYWHERE)
{
    GLenum buffer = random_buffer(false);

    if (!may_select_buffers())
        return;
    if (chance(6))
        CALL(glNamedFramebufferReadBuffer, framebuffer_to_name(), buffer);
    else
        CALL(glReadBuffer, buffer);
}

/* The areas lie apart, and inside every framebuffer. */
ACTION(blit, 2, ANYWHERE)
{
    CALL(glBlitFramebuffer, 0, 0, 2, 4, 2, 0, 4, 4, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

ACTION(ask_about_framebuffer, 2, ANYWHERE)
{
    GLenum target = random_target(), attachment = random_attachment();
    GLint type = 0, name = 0;

    if (chance(2)) {
        observe(CALL(glCheckFramebufferStatus, target));
        return;
    }
    CALL_WITH(&type, glGetFramebufferAttachmentParameteriv, target, attachment,
              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE);
    CALL_WITH(&name, glGetFramebufferAttachmentParameteriv, target, attachment,
              GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
    observe(type);
    if (type != GL_TEXTURE)
        observe(name != 0);
    else if (!sequence.has_deleted_textures)
        observe(ordinal_of(TEXTURES, name));
}

static void observe_pixels(GLenum format, GLenum type)
{
    GLuint pixels[PICTURE_WIDTH * PICTURE_HEIGHT] = {0};

    CALL_WITH(pixels, glReadPixels, 0, 0, PICTURE_WIDTH, PICTURE_HEIGHT, format, type);
    observe_bytes(pixels, sizeof pixels);
}

void observe_picture(void)
{
    observe_pixels(GL_RGBA, GL_UNSIGNED_BYTE);
}

ACTION(read_pixels, 3, ESSENTIAL)
{
    if (chance(6))
        observe_pixels(GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8);
    else
        observe_picture();
}

void finish_framebuffers(void)
{
    for (int slot = 0; slot < RENDERBUFFER_COUNT; slot++) {
        CALL(glBindFramebuffer, GL_FRAMEBUFFER, name_in_slot(FRAMEBUFFERS, slot));
        observe_picture();
    }
    CALL(glBindFramebuffer, GL_FRAMEBUFFER, 0);
    CALL(glReadBuffer, GL_BACK);
    observe_picture();
    observe_pixels(GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8);
}
