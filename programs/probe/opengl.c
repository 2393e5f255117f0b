#include "probe.h"

#include <stdio.h>

#include <GL/glx.h>

static Window create_hidden_window(void *x11, Display *display, const XVisualInfo *visual)
{
    IMPORT(x11, XCreateColormap);
    IMPORT(x11, XCreateWindow);

    Window root = RootWindow(display, visual->screen);
    XSetWindowAttributes attributes = {
        .colormap = XCreateColormap(display, root, visual->visual, AllocNone)};
    return XCreateWindow(display, root, 0, 0, 1, 1, 0, visual->depth, InputOutput, visual->visual,
                         CWColormap | CWBorderPixel, &attributes);
}

void probe_opengl(void)
{
    void *x11 = load_library("libX11.so.6"), *gl = load_library("libGL.so.1");
    IMPORT(gl, glXChooseVisual);
    IMPORT(gl, glXCreateContext);
    IMPORT(gl, glXMakeCurrent);
    IMPORT(gl, glGetString);

    Display *display = open_display(x11);
    int wanted[] = {GLX_RGBA, GLX_DOUBLEBUFFER, None};
    XVisualInfo *visual = glXChooseVisual(display, DefaultScreen(display), wanted);
    if (!visual)
        give_up("no-context", "GLX offers no visual");
    GLXContext context = glXCreateContext(display, visual, NULL, True);
    if (!context || !glXMakeCurrent(display, create_hidden_window(x11, display, visual), context) ||
        !glGetString(GL_VERSION))
        give_up("no-context", "GLX cannot create a context");

    printf("vendor %s\n", glGetString(GL_VENDOR));
    printf("version %s\n", glGetString(GL_VERSION));
    printf("extensions %s\n", glGetString(GL_EXTENSIONS));
    printf("renderer %s\n", glGetString(GL_RENDERER));
}
