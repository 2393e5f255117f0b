/* A window that is secretly a framebuffer object, which only a swap copies to the screen.
 *
 * "proton-9": there is one, with the window's samples. So with anti-aliasing it cannot be read.
 * "proton-11": with anti-aliasing, reads go to a second one. That copy is refreshed before texture
 * copies and pixel reads, but not before blits. A swap exchanges the front and back buffers. Some
 * texture names are reserved. The window can become such an object, or stop being one, at any
 * clear, viewport, flush or swap.
 *
 * Either way the object belongs to the context, and a change of window loses the picture. */
#include <stdio.h>
#include <stdlib.h>

#include "mock.h"

enum { MAX_CONTEXTS = 32, FIRST_RESERVED_TEXTURE = 0x10000, RESERVED_TEXTURES = 8 };
enum { FRONT, BACK, DEPTH, BUFFER_COUNT };

struct framebuffer {
    unsigned name, buffers[BUFFER_COUNT];
};

static struct window {
    void *context;
    uintptr_t drawable;
    int width, height, samples;
    struct framebuffer drawn, copy;
    bool is_object, wants_object;
    GLenum draw_buffer, read_buffer;
} windows[MAX_CONTEXTS];

static _Thread_local struct window *current;

static bool is_proton_11(void)
{
    return has_trait(PROTON "-11");
}

static bool has_copy(void)
{
    return current && current->is_object && current->samples && is_proton_11();
}

static unsigned meant_by_zero(GLenum target)
{
    if (!current || !current->is_object)
        return 0;
    return target == GL_READ_FRAMEBUFFER && has_copy() ? current->copy.name : current->drawn.name;
}

static bool is_on_window(GLenum target)
{
    GLenum binding =
        target == GL_READ_FRAMEBUFFER ? GL_READ_FRAMEBUFFER_BINDING : GL_DRAW_FRAMEBUFFER_BINDING;
    return current && (unsigned)driver_integer(binding) == meant_by_zero(target);
}

static GLenum buffer_meant(GLenum buffer)
{
    if (current->is_object && (buffer == GL_FRONT || buffer == GL_FRONT_LEFT))
        return GL_COLOR_ATTACHMENT0 + FRONT;
    if (current->is_object && (buffer == GL_BACK || buffer == GL_BACK_LEFT))
        return GL_COLOR_ATTACHMENT0 + BACK;
    return buffer;
}

static void bind_framebuffers(unsigned draw, unsigned read)
{
    DRIVER(glBindFramebuffer, GL_DRAW_FRAMEBUFFER, draw);
    DRIVER(glBindFramebuffer, GL_READ_FRAMEBUFFER, read);
}

static void bind_window(void)
{
    bind_framebuffers(meant_by_zero(GL_DRAW_FRAMEBUFFER), meant_by_zero(GL_READ_FRAMEBUFFER));
    DRIVER(glDrawBuffer, buffer_meant(current->draw_buffer));
    DRIVER(glReadBuffer, buffer_meant(current->read_buffer));
}

static void attach_buffers(const struct framebuffer *framebuffer)
{
    for (int i = 0; i < BUFFER_COUNT; i++)
        DRIVER(glNamedFramebufferRenderbuffer, framebuffer->name,
               i == DEPTH ? GL_DEPTH_STENCIL_ATTACHMENT : GL_COLOR_ATTACHMENT0 + i, GL_RENDERBUFFER,
               framebuffer->buffers[i]);
}

static void give_new_buffers(struct framebuffer *framebuffer, int samples)
{
    if (!framebuffer->name)
        DRIVER(glCreateFramebuffers, 1, &framebuffer->name);
    DRIVER(glDeleteRenderbuffers, BUFFER_COUNT, framebuffer->buffers);
    DRIVER(glCreateRenderbuffers, BUFFER_COUNT, framebuffer->buffers);
    for (int i = 0; i < BUFFER_COUNT; i++)
        DRIVER(glNamedRenderbufferStorageMultisample, framebuffer->buffers[i], samples,
               i == DEPTH ? GL_DEPTH24_STENCIL8 : GL_RGBA8, current->width, current->height);
    attach_buffers(framebuffer);
}

static void switch_to(bool is_object)
{
    const bool draws = is_on_window(GL_DRAW_FRAMEBUFFER), reads = is_on_window(GL_READ_FRAMEBUFFER);
    const unsigned draw = driver_integer(GL_DRAW_FRAMEBUFFER_BINDING);
    const unsigned read = driver_integer(GL_READ_FRAMEBUFFER_BINDING);

    current->is_object = is_object;
    give_new_buffers(&current->drawn, current->samples);
    give_new_buffers(&current->copy, 0);
    bind_window();
    bind_framebuffers(draws ? meant_by_zero(GL_DRAW_FRAMEBUFFER) : draw,
                      reads ? meant_by_zero(GL_READ_FRAMEBUFFER) : read);
}

static void switch_if_due(void)
{
    if (current && current->is_object != current->wants_object)
        switch_to(current->wants_object);
}

static struct window *window_of(const void *context)
{
    for (size_t i = 0; i < MAX_CONTEXTS; i++) {
        if (windows[i].context == context)
            return &windows[i];
    }
    return NULL;
}

static void meet_context(void *context)
{
    const GLenum buffer = driver_integer(GL_DRAW_BUFFER);

    if (!(current = window_of(NULL)))
        abort();
    *current = (struct window){.context = context,
                               .samples = driver_integer(GL_SAMPLES),
                               .wants_object = true,
                               .draw_buffer = buffer,
                               .read_buffer = buffer};
    for (int i = 0; is_proton_11() && i < RESERVED_TEXTURES; i++)
        DRIVER(glBindTexture, GL_TEXTURE_2D, FIRST_RESERVED_TEXTURE + i);
    DRIVER(glBindTexture, GL_TEXTURE_2D, 0);
}

void proton_enter(void *context, uintptr_t drawable, int width, int height)
{
    current = NULL;
    if (!width || !height)
        return;
    if (!(current = window_of(context)))
        meet_context(context);
    if (drawable == current->drawable && width == current->width && height == current->height)
        return;
    current->drawable = drawable;
    current->width = width;
    current->height = height;
    switch_to(current->wants_object);
}

void proton_forget_context(void *context)
{
    struct window *window = window_of(context);
    if (window)
        window->context = NULL;
}

static void blit(int buffer, unsigned destination, GLenum destination_buffer, unsigned mask)
{
    const int draw = driver_integer(GL_DRAW_FRAMEBUFFER_BINDING);
    const int read = driver_integer(GL_READ_FRAMEBUFFER_BINDING);
    const int scissors = driver_integer(GL_SCISSOR_TEST);
    const int width = current->width, height = current->height;

    DRIVER(glDisable, GL_SCISSOR_TEST);
    bind_framebuffers(destination, current->drawn.name);
    DRIVER(glReadBuffer, GL_COLOR_ATTACHMENT0 + buffer);
    DRIVER(glDrawBuffer, destination_buffer);
    DRIVER(glBlitFramebuffer, 0, 0, width, height, 0, 0, width, height, mask, GL_NEAREST);
    bind_window();
    bind_framebuffers(draw, read);
    if (scissors)
        DRIVER(glEnable, GL_SCISSOR_TEST);
}

void proton_present(void)
{
    if (current && current->is_object)
        blit(BACK, 0, GL_BACK, GL_COLOR_BUFFER_BIT);
    if (current && is_proton_11()) {
        const unsigned shown = current->drawn.buffers[BACK];
        current->drawn.buffers[BACK] = current->drawn.buffers[FRONT];
        current->drawn.buffers[FRONT] = shown;
        attach_buffers(&current->drawn);
    }
    switch_if_due();
}

static void refresh_copy(void)
{
    for (int buffer = FRONT; buffer <= BACK && has_copy(); buffer++)
        blit(buffer, current->copy.name, GL_COLOR_ATTACHMENT0 + buffer,
             GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

#define AFTER(step, name, arguments, ...) \
    HOOK(PROTON, void, name, __VA_ARGS__) \
    {                                     \
        step();                           \
        next_##name arguments;            \
    }

AFTER(switch_if_due, glClear, (mask), unsigned mask)
AFTER(switch_if_due, glViewport, (x, y, width, height), int x, int y, int width, int height)
AFTER(switch_if_due, glFlush, (), void)
AFTER(refresh_copy, glReadPixels, (x, y, width, height, format, type, pixels), int x, int y,
      int width, int height, GLenum format, GLenum type, void *pixels)
AFTER(refresh_copy, glCopyPixels, (x, y, width, height, type), int x, int y, int width, int height,
      GLenum type)
AFTER(refresh_copy, glCopyTexImage1D, (target, level, format, x, y, width, border), GLenum target,
      int level, GLenum format, int x, int y, int width, int border)
AFTER(refresh_copy, glCopyTexImage2D, (target, level, format, x, y, width, height, border),
      GLenum target, int level, GLenum format, int x, int y, int width, int height, int border)
AFTER(refresh_copy, glCopyTexSubImage1D, (target, level, left, x, y, width), GLenum target,
      int level, int left, int x, int y, int width)
AFTER(refresh_copy, glCopyTexSubImage2D, (target, level, left, bottom, x, y, width, height),
      GLenum target, int level, int left, int bottom, int x, int y, int width, int height)
AFTER(refresh_copy, glCopyTexSubImage3D, (target, level, left, bottom, layer, x, y, width, height),
      GLenum target, int level, int left, int bottom, int layer, int x, int y, int width,
      int height)

HOOK(PROTON, void, glBindFramebuffer, GLenum target, unsigned framebuffer)
{
    if (framebuffer || target != GL_FRAMEBUFFER) {
        next_glBindFramebuffer(target, framebuffer ? framebuffer : meant_by_zero(target));
        return;
    }
    next_glBindFramebuffer(GL_DRAW_FRAMEBUFFER, meant_by_zero(GL_DRAW_FRAMEBUFFER));
    next_glBindFramebuffer(GL_READ_FRAMEBUFFER, meant_by_zero(GL_READ_FRAMEBUFFER));
}

HOOK(PROTON, void, glDrawBuffer, GLenum buffer)
{
    if (is_on_window(GL_DRAW_FRAMEBUFFER))
        buffer = buffer_meant(current->draw_buffer = buffer);
    next_glDrawBuffer(buffer);
}

HOOK(PROTON, void, glReadBuffer, GLenum buffer)
{
    if (is_on_window(GL_READ_FRAMEBUFFER))
        buffer = buffer_meant(current->read_buffer = buffer);
    next_glReadBuffer(buffer);
}

HOOK(PROTON "-11", void, glBindTexture, GLenum target, unsigned texture)
{
    if (texture - FIRST_RESERVED_TEXTURE < RESERVED_TEXTURES) {
        fprintf(stderr, "texture %#x is reserved\n", texture);
        _Exit(1);
    }
    next_glBindTexture(target, texture);
}

/* Not a trait of Proton's, since it may come through kotorgl.so. */
HOOK(ALWAYS, void, glHint, GLenum target, GLenum value)
{
    if (target == MOCK_WINDOW_IS_OBJECT)
        current->wants_object = value;
    else
        next_glHint(target, value);
}
