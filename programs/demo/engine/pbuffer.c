#include "pbuffer.h"

#include "texture.h"

static struct {
    HDC dc;
    HGLRC context;
} window;

void remember_window(void)
{
    window.context = wglGetCurrentContext();
    window.dc = wglGetCurrentDC();
}

static void switch_to(HDC dc, enum first_switch how)
{
    if (how == BY_MAKE_CURRENT)
        wglMakeCurrent(dc, window.context);
    else
        wglMakeContextCurrentARB(dc, dc, window.context);
}

void switch_to_pbuffer(const struct pbuffer *pbuffer)
{
    switch_to(pbuffer->dc, BY_MAKE_CONTEXT_CURRENT);
}

void switch_to_window(void)
{
    switch_to(window.dc, BY_MAKE_CONTEXT_CURRENT);
}

struct pbuffer create_pbuffer(int size, enum first_switch how)
{
    static const int wanted[][2] = {
        {WGL_SUPPORT_OPENGL_ARB, TRUE},
        {WGL_DRAW_TO_PBUFFER_ARB, TRUE},
        {WGL_BIND_TO_TEXTURE_RGBA_ARB, TRUE},
        {WGL_RED_BITS_ARB, 8},
        {WGL_GREEN_BITS_ARB, 8},
        {WGL_BLUE_BITS_ARB, 8},
        {WGL_ALPHA_BITS_ARB, 8},
        {WGL_DOUBLE_BUFFER_ARB, FALSE},
        {0},
    };
    static const int as_texture[][2] = {
        {WGL_TEXTURE_FORMAT_ARB, WGL_TEXTURE_RGBA_ARB},
        {WGL_TEXTURE_TARGET_ARB, WGL_TEXTURE_2D_ARB},
        {0},
    };
    int format = 0;
    UINT count = 0;
    wglChoosePixelFormatARB(window.dc, *wanted, &(FLOAT){0}, 1, &format, &count);

    struct pbuffer pbuffer = {.size = size};
    pbuffer.handle = wglCreatePbufferARB(window.dc, format, size, size, *as_texture);
    pbuffer.dc = wglGetPbufferDCARB(pbuffer.handle);
    switch_to(pbuffer.dc, how);
    glGenTextures(1, &pbuffer.texture);
    glBindTexture(GL_TEXTURE_2D, pbuffer.texture);
    set_sampling(GL_TEXTURE_2D, GL_CLAMP, GL_LINEAR);
    switch_to(window.dc, how);
    return pbuffer;
}

void destroy_pbuffer(struct pbuffer *pbuffer)
{
    switch_to_pbuffer(pbuffer);
    glDeleteTextures(1, &pbuffer->texture);
    switch_to_window();
    wglReleasePbufferDCARB(pbuffer->handle, pbuffer->dc);
    wglDestroyPbufferARB(pbuffer->handle);
}

void bind_pbuffer(const struct pbuffer *pbuffer)
{
    glEnable(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, pbuffer->texture);
    wglBindTexImageARB(pbuffer->handle, WGL_FRONT_LEFT_ARB);
}

void release_pbuffer(const struct pbuffer *pbuffer)
{
    wglReleaseTexImageARB(pbuffer->handle, WGL_FRONT_LEFT_ARB);
}
