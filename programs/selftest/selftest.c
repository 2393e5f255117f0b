/* Draws as the game does for a screen effect, and checks the pixels: an ATI shader into a pbuffer,
 * and that pbuffer as a texture into another. It shows no window. Each step writes "passed STEP" or
 * "failed STEP: WHY" to selftest.txt in the working directory, since Proton does not pass on what a
 * program prints. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <GL/gl.h>
#include <GL/glext.h>
#include <GL/wglext.h>

#include "programs/common/pixel_format.h"

#define FETCH(type, name) type name = (type)fetch(#name)

enum { SIZE_IN_PIXELS = 8, TOLERANCE = 2 };

static FILE *results;
static const char *step;

__attribute__((format(printf, 1, 2))) static _Noreturn void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(results, "failed %s: ", step);
    vfprintf(results, format, arguments);
    fputc('\n', results);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

static void *fetch(const char *name)
{
    void *function = wglGetProcAddress(name);
    if (!function)
        fail("there is no %s", name);
    return function;
}

static void find_layer(void)
{
    if (!GetModuleHandleA("kotorgl.dll"))
        fail("Wine loaded its own opengl32.dll");
}

static void create_context(void)
{
    HWND window = CreateWindowA("static", "", WS_POPUP, 0, 0, 64, 64, NULL, NULL, NULL, NULL);
    if (!window)
        fail("Wine cannot create a window");
    HDC dc = GetDC(window);
    if (!SetPixelFormat(dc, ChoosePixelFormat(dc, &game_pixel_format), &game_pixel_format))
        fail("Wine offers no pixel format");
    HGLRC context = wglCreateContext(dc);
    if (!context || !wglMakeCurrent(dc, context))
        fail("Wine cannot create an OpenGL context");
}

/* Without these the game draws no reflections, screen effects or soft shadows. */
static void find_extensions(void)
{
    static const char *const needed[] = {
        "GL_ATI_fragment_shader", "GL_ARB_vertex_program",   "GL_ARB_multitexture",   "GL_EXT_bgra",
        "GL_ARB_depth_texture",   "GL_EXT_texture_cube_map", "WGL_ARB_render_texture"};
    FETCH(PFNWGLGETEXTENSIONSSTRINGARBPROC, wglGetExtensionsStringARB);

    for (size_t i = 0; i < sizeof needed / sizeof needed[0]; i++) {
        const char *offered = needed[i][0] == 'W' ? wglGetExtensionsStringARB(wglGetCurrentDC())
                                                  : (const char *)glGetString(GL_EXTENSIONS);
        if (!offered || !strstr(offered, needed[i]))
            fail("%s is not offered", needed[i]);
    }
}

static HPBUFFERARB switch_to_new_pbuffer(void)
{
    static const int wanted[][2] = {{WGL_DRAW_TO_PBUFFER_ARB, TRUE},
                                    {WGL_BIND_TO_TEXTURE_RGBA_ARB, TRUE},
                                    {WGL_RED_BITS_ARB, 8},
                                    {WGL_ALPHA_BITS_ARB, 8},
                                    {0}};
    static const int as_texture[][2] = {{WGL_TEXTURE_FORMAT_ARB, WGL_TEXTURE_RGBA_ARB},
                                        {WGL_TEXTURE_TARGET_ARB, WGL_TEXTURE_2D_ARB},
                                        {0}};
    static HDC window_dc;
    FETCH(PFNWGLCHOOSEPIXELFORMATARBPROC, wglChoosePixelFormatARB);
    FETCH(PFNWGLCREATEPBUFFERARBPROC, wglCreatePbufferARB);
    FETCH(PFNWGLGETPBUFFERDCARBPROC, wglGetPbufferDCARB);

    if (!window_dc)
        window_dc = wglGetCurrentDC();
    int format = 0;
    UINT count = 0;
    wglChoosePixelFormatARB(window_dc, *wanted, NULL, 1, &format, &count);
    HPBUFFERARB pbuffer =
        wglCreatePbufferARB(window_dc, format, SIZE_IN_PIXELS, SIZE_IN_PIXELS, *as_texture);
    if (!pbuffer || !wglMakeCurrent(wglGetPbufferDCARB(pbuffer), wglGetCurrentContext()))
        fail("no pbuffer can be created");
    glViewport(0, 0, SIZE_IN_PIXELS, SIZE_IN_PIXELS);
    return pbuffer;
}

static void draw_and_expect(const GLubyte expected[4])
{
    GLubyte pixel[4] = {0};
    glTexCoord2f(0.5f, 0.5f);
    glRectf(-1, -1, 1, 1);
    glReadPixels(SIZE_IN_PIXELS / 2, SIZE_IN_PIXELS / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);

    GLenum error = glGetError();
    if (error)
        fail("OpenGL reports error %#x", error);
    for (int i = 0; i < 4; i++) {
        if (abs(pixel[i] - expected[i]) > TOLERANCE)
            fail("the colour is %d %d %d %d and should be %d %d %d %d", pixel[0], pixel[1],
                 pixel[2], pixel[3], expected[0], expected[1], expected[2], expected[3]);
    }
}

static HPBUFFERARB shaded;

/* colour * constant + constant for red, green and blue; the constant's alpha. */
static void draw_with_shader(void)
{
    FETCH(PFNGLGENFRAGMENTSHADERSATIPROC, glGenFragmentShadersATI);
    FETCH(PFNGLBINDFRAGMENTSHADERATIPROC, glBindFragmentShaderATI);
    FETCH(PFNGLBEGINFRAGMENTSHADERATIPROC, glBeginFragmentShaderATI);
    FETCH(PFNGLENDFRAGMENTSHADERATIPROC, glEndFragmentShaderATI);
    FETCH(PFNGLCOLORFRAGMENTOP3ATIPROC, glColorFragmentOp3ATI);
    FETCH(PFNGLALPHAFRAGMENTOP1ATIPROC, glAlphaFragmentOp1ATI);
    FETCH(PFNGLSETFRAGMENTSHADERCONSTANTATIPROC, glSetFragmentShaderConstantATI);

    shaded = switch_to_new_pbuffer();
    glBindFragmentShaderATI(glGenFragmentShadersATI(1));
    glBeginFragmentShaderATI();
    glColorFragmentOp3ATI(GL_MAD_ATI, GL_REG_0_ATI, GL_NONE, GL_NONE, GL_PRIMARY_COLOR_ARB, GL_NONE,
                          GL_NONE, GL_CON_0_ATI, GL_NONE, GL_NONE, GL_CON_0_ATI, GL_NONE, GL_NONE);
    glAlphaFragmentOp1ATI(GL_MOV_ATI, GL_REG_0_ATI, GL_NONE, GL_CON_0_ATI, GL_NONE, GL_NONE);
    glEndFragmentShaderATI();
    glSetFragmentShaderConstantATI(GL_CON_0_ATI, (const GLfloat[]){0.4f, 0.2f, 0.6f, 0.8f});

    glEnable(GL_FRAGMENT_SHADER_ATI);
    glColor4f(0.25f, 1, 0.5f, 1);
    draw_and_expect((const GLubyte[]){128, 102, 230, 204});
    glDisable(GL_FRAGMENT_SHADER_ATI);
}

static void draw_with_pbuffer(void)
{
    FETCH(PFNWGLBINDTEXIMAGEARBPROC, wglBindTexImageARB);

    switch_to_new_pbuffer();
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    if (!wglBindTexImageARB(shaded, WGL_FRONT_LEFT_ARB))
        fail("a pbuffer cannot be bound as a texture");
    glEnable(GL_TEXTURE_2D);
    glColor4f(0.5f, 1, 0.2f, 0.75f);
    draw_and_expect((const GLubyte[]){64, 102, 46, 153});
}

int main(void)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } steps[] = {{"load", find_layer},
                 {"context", create_context},
                 {"extensions", find_extensions},
                 {"shader", draw_with_shader},
                 {"pbuffer", draw_with_pbuffer}};

    /* A crash would otherwise wait in Wine's debugger, behind a dialog. */
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    results = fopen("selftest.txt", "wb");
    if (!results) {
        perror("selftest.txt");
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < sizeof steps / sizeof steps[0]; i++) {
        step = steps[i].name;
        steps[i].run();
        fprintf(results, "passed %s\n", step);
        fflush(results);
    }
    fputs("finished\n", results);
    return EXIT_SUCCESS;
}
