/* As under Proton's full-screen scaling, framebuffer 0 is a framebuffer object with the window's
 * samples, and only a swap copies it to the window. It keeps the size that it had at first. */
#include <stddef.h>
#include <stdlib.h>

#include "mock.h"

enum { MAX_CONTEXTS = 16 };

static struct stand_in {
    void *context;
    unsigned framebuffer;
    int width, height;
} stand_ins[MAX_CONTEXTS];

static _Thread_local struct stand_in *current;

static struct stand_in *stand_in_of(const void *context)
{
    for (size_t i = 0; i < MAX_CONTEXTS; i++) {
        if (stand_ins[i].context == context)
            return &stand_ins[i];
    }
    return NULL;
}

static void attach_renderbuffer(GLenum attachment, GLenum format, int samples)
{
    unsigned renderbuffer = 0;

    DRIVER(glGenRenderbuffers, 1, &renderbuffer);
    DRIVER(glBindRenderbuffer, GL_RENDERBUFFER, renderbuffer);
    DRIVER(glRenderbufferStorageMultisample, GL_RENDERBUFFER, samples, format, current->width,
           current->height);
    DRIVER(glFramebufferRenderbuffer, GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    DRIVER(glBindRenderbuffer, GL_RENDERBUFFER, 0);
}

static void enter(void *context)
{
    int viewport[4] = {0};

    current = context ? stand_in_of(context) : NULL;
    if (current || !context)
        return;
    if (!(current = stand_in_of(NULL)))
        abort();

    int samples = driver_integer(GL_SAMPLES);
    DRIVER(glGetIntegerv, GL_VIEWPORT, viewport);
    *current = (struct stand_in){context, 0, viewport[2], viewport[3]};
    DRIVER(glGenFramebuffers, 1, &current->framebuffer);
    DRIVER(glBindFramebuffer, GL_FRAMEBUFFER, current->framebuffer);
    attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
    attach_renderbuffer(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples);
}

HOOK(SCALING, int, glXMakeCurrent, void *display, GLXDrawable drawable, void *context)
{
    int succeeded = next_glXMakeCurrent(display, drawable, context);
    if (succeeded)
        enter(context);
    return succeeded;
}

HOOK(SCALING, int, glXMakeContextCurrent, void *display, GLXDrawable draw, GLXDrawable read,
     void *context)
{
    int succeeded = next_glXMakeContextCurrent(display, draw, read, context);
    if (succeeded)
        enter(context);
    return succeeded;
}

HOOK(SCALING, void, glXDestroyContext, void *display, void *context)
{
    struct stand_in *stand_in = stand_in_of(context);
    if (stand_in)
        stand_in->context = NULL;
    next_glXDestroyContext(display, context);
}

HOOK(SCALING, void, glBindFramebuffer, GLenum target, unsigned framebuffer)
{
    next_glBindFramebuffer(target, framebuffer ? framebuffer : current->framebuffer);
}

static GLenum buffer_meant(GLenum binding, GLenum buffer)
{
    bool is_stand_in = (unsigned)driver_integer(binding) == current->framebuffer;
    return is_stand_in && (buffer == GL_FRONT || buffer == GL_BACK) ? GL_COLOR_ATTACHMENT0 : buffer;
}

HOOK(SCALING, void, glDrawBuffer, GLenum buffer)
{
    next_glDrawBuffer(buffer_meant(GL_DRAW_FRAMEBUFFER_BINDING, buffer));
}

HOOK(SCALING, void, glReadBuffer, GLenum buffer)
{
    next_glReadBuffer(buffer_meant(GL_READ_FRAMEBUFFER_BINDING, buffer));
}

HOOK(SCALING, void, glXSwapBuffers, void *display, GLXDrawable drawable)
{
    int draw = driver_integer(GL_DRAW_FRAMEBUFFER_BINDING);
    int read = driver_integer(GL_READ_FRAMEBUFFER_BINDING);
    int scissors = driver_integer(GL_SCISSOR_TEST);

    DRIVER(glDisable, GL_SCISSOR_TEST);
    DRIVER(glBindFramebuffer, GL_READ_FRAMEBUFFER, current->framebuffer);
    DRIVER(glBindFramebuffer, GL_DRAW_FRAMEBUFFER, 0);
    DRIVER(glBlitFramebuffer, 0, 0, current->width, current->height, 0, 0, current->width,
           current->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    next_glXSwapBuffers(display, drawable);
    DRIVER(glBindFramebuffer, GL_READ_FRAMEBUFFER, read);
    DRIVER(glBindFramebuffer, GL_DRAW_FRAMEBUFFER, draw);
    if (scissors)
        DRIVER(glEnable, GL_SCISSOR_TEST);
}
