/* The calls of GLX and of EGL that the other mocks follow. */
#include <stddef.h>

#include "mock.h"

enum { GLX_WIDTH = 0x801d, GLX_HEIGHT = 0x801e, EGL_HEIGHT = 0x3056, EGL_WIDTH = 0x3057 };

static _Atomic int live_contexts;

static void *count_context(void *context)
{
    live_contexts += context != NULL;
    return context;
}

static void forget_context(void *context)
{
    live_contexts--;
    proton_forget_context(context);
}

HOOK(ALWAYS, void, glGetIntegerv, GLenum name, int *value)
{
    if (name == MOCK_LIVE_CONTEXTS)
        *value = live_contexts;
    else
        next_glGetIntegerv(name, value);
}

HOOK(ALWAYS, void *, glXCreateContext, void *display, void *visual, void *share, int direct)
{
    return count_context(next_glXCreateContext(display, visual, share, direct));
}

HOOK(ALWAYS, void *, glXCreateNewContext, void *display, void *config, int type, void *share,
     int direct)
{
    return count_context(next_glXCreateNewContext(display, config, type, share, direct));
}

HOOK(ALWAYS, void *, glXCreateContextAttribsARB, void *display, void *config, void *share,
     int direct, const int *attributes)
{
    return count_context(
        next_glXCreateContextAttribsARB(display, config, share, direct, attributes));
}

HOOK(ALWAYS, void *, eglCreateContext, void *display, void *config, void *share,
     const int *attributes)
{
    return count_context(next_eglCreateContext(display, config, share, attributes));
}

HOOK(ALWAYS, void, glXDestroyContext, void *display, void *context)
{
    forget_context(context);
    next_glXDestroyContext(display, context);
}

HOOK(ALWAYS, unsigned, eglDestroyContext, void *display, void *context)
{
    forget_context(context);
    return next_eglDestroyContext(display, context);
}

static void enter_glx(void *display, GLXDrawable drawable, void *context)
{
    int size[2] = {0};

    if (context && drawable) {
        DRIVER(glXQueryDrawable, display, drawable, GLX_WIDTH, &size[0]);
        DRIVER(glXQueryDrawable, display, drawable, GLX_HEIGHT, &size[1]);
    }
    proton_enter(context, drawable, size[0], size[1]);
}

HOOK(PROTON, int, glXMakeCurrent, void *display, GLXDrawable drawable, void *context)
{
    int succeeded = next_glXMakeCurrent(display, drawable, context);
    if (succeeded)
        enter_glx(display, drawable, context);
    return succeeded;
}

HOOK(PROTON, int, glXMakeContextCurrent, void *display, GLXDrawable draw, GLXDrawable read,
     void *context)
{
    int succeeded = next_glXMakeContextCurrent(display, draw, read, context);
    if (succeeded)
        enter_glx(display, draw, context);
    return succeeded;
}

HOOK(PROTON, unsigned, eglMakeCurrent, void *display, void *draw, void *read, void *context)
{
    int size[2] = {0};

    if (!next_eglMakeCurrent(display, draw, read, context))
        return false;
    if (context && draw) {
        DRIVER(eglQuerySurface, display, draw, EGL_WIDTH, &size[0]);
        DRIVER(eglQuerySurface, display, draw, EGL_HEIGHT, &size[1]);
    }
    proton_enter(context, (uintptr_t)draw, size[0], size[1]);
    return true;
}

HOOK(PROTON, void, glXSwapBuffers, void *display, GLXDrawable drawable)
{
    proton_present();
    next_glXSwapBuffers(display, drawable);
}

HOOK(PROTON, unsigned, eglSwapBuffers, void *display, void *surface)
{
    proton_present();
    return next_eglSwapBuffers(display, surface);
}
