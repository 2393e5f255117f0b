#include <time.h>

#include <GL/glx.h>

#include "../loads.h"

static Display *display;
static Window window;

void open_window(int width, int height)
{
    int wanted[] = {
        GLX_RGBA, GLX_DOUBLEBUFFER, GLX_ALPHA_SIZE, 8, GLX_DEPTH_SIZE, 24, GLX_STENCIL_SIZE, 8, 0};

    display = XOpenDisplay(NULL);
    XVisualInfo *visual = display ? glXChooseVisual(display, DefaultScreen(display), wanted) : NULL;
    if (!visual)
        give_up("no display with OpenGL");

    Window root = DefaultRootWindow(display);
    XSetWindowAttributes attributes = {
        .colormap = XCreateColormap(display, root, visual->visual, AllocNone)};
    window = XCreateWindow(display, root, 0, 0, width, height, 0, visual->depth, InputOutput,
                           visual->visual, CWColormap | CWBorderPixel, &attributes);
    XMapWindow(display, window);
    if (!glXMakeCurrent(display, window, glXCreateContext(display, visual, NULL, True)))
        give_up("no OpenGL context");
}

any_function find_function(const char *name)
{
    return glXGetProcAddress((const GLubyte *)name);
}

void swap_buffers(void)
{
    glXSwapBuffers(display, window);
}

void darken_screen(void)
{
    give_up("only the layer has a brightness pass");
}

double milliseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}
