#include "canvas.h"

#include "programs/common/pixel_format.h"
#include "scene.h"

/* GL may fog by depth or by distance. With so narrow a view the two are the same. */
#define PIXEL_SIZE (1 / 4096.0)

void *fetch(const char *name)
{
    void *function = wglGetProcAddress(name);
    if (!function)
        give_up("has no %s", name);
    return function;
}

void open_context(void)
{
    HWND window = CreateWindowA("static", "", WS_POPUP, 0, 0, CANVAS_WIDTH, CANVAS_HEIGHT, NULL,
                                NULL, NULL, NULL);
    HDC dc = window ? GetDC(window) : NULL;

    if (!dc || !SetPixelFormat(dc, ChoosePixelFormat(dc, &game_pixel_format), &game_pixel_format))
        give_up("got no window for OpenGL");
    HGLRC context = wglCreateContext(dc);
    if (!context || !wglMakeCurrent(dc, context))
        give_up("got no OpenGL context");
}

void open_canvas(void)
{
    FETCH(PFNGLGENFRAMEBUFFERSPROC, glGenFramebuffers);
    FETCH(PFNGLBINDFRAMEBUFFERPROC, glBindFramebuffer);
    FETCH(PFNGLGENRENDERBUFFERSPROC, glGenRenderbuffers);
    FETCH(PFNGLBINDRENDERBUFFERPROC, glBindRenderbuffer);
    FETCH(PFNGLRENDERBUFFERSTORAGEPROC, glRenderbufferStorage);
    FETCH(PFNGLFRAMEBUFFERRENDERBUFFERPROC, glFramebufferRenderbuffer);
    FETCH(PFNGLCHECKFRAMEBUFFERSTATUSPROC, glCheckFramebufferStatus);
    GLuint framebuffer, storage;

    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, CANVAS_WIDTH, CANVAS_HEIGHT);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        give_up("got no framebuffer object");

    glDisable(GL_DITHER);
    glViewport(0, 0, CANVAS_WIDTH, CANVAS_HEIGHT);
    glMatrixMode(GL_PROJECTION);
    glOrtho(0, CANVAS_WIDTH * PIXEL_SIZE, 0, CANVAS_HEIGHT * PIXEL_SIZE, -1, CANVAS_DEPTH + 1);
    glMatrixMode(GL_MODELVIEW);
    glScaled(PIXEL_SIZE, PIXEL_SIZE, 1);
}
