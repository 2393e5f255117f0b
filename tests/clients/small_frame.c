#include "small_frame.h"

#include <stdio.h>
#include <string.h>
#include <stdlib.h>

#include "ramps.h"

const struct color quarter_colors[4] = {
    {200, 40, 90, 30}, {20, 180, 60, 110}, {70, 100, 230, 170}, {150, 210, 10, 240}};

static SIZE client_size(const struct window *window)
{
    RECT area = {0};
    GetClientRect(window->handle, &area);
    return (SIZE){area.right, area.bottom};
}

static void view_whole(const struct window *window)
{
    glViewport(0, 0, client_size(window).cx, client_size(window).cy);
}

void paint_picture(const struct window *window)
{
    view_whole(window);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glPushAttrib(GL_ENABLE_BIT | GL_STENCIL_BUFFER_BIT | GL_CURRENT_BIT | GL_VIEWPORT_BIT);
    glDisable(GL_TEXTURE_2D);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    for (int i = 0; i < 4; i++) {
        int column = i % 2, row = i / 2;
        glDepthRange((i + 1) / 8.0, (i + 1) / 8.0);
        glStencilFunc(GL_ALWAYS, i + 1, 0xff);
        glColor4ubv(&quarter_colors[i].red);
        draw_rectangle(column - 1, row - 1, column, row);
    }
    glPopAttrib();
}

static struct color as_seen(struct color color, unsigned view)
{
    if (view & INVERTED)
        color = (struct color){~color.red, ~color.green, ~color.blue, ~color.alpha};
    if (view & RAMPED) {
        const struct ramp ramp = tinted_ramp();
        color = through_ramp(&ramp, color);
    }
    if (view & ON_SCREEN)
        color.alpha = 255;
    return color;
}

bool shows_picture(const struct window *window, unsigned view)
{
    SIZE size = client_size(window);

    for (int i = 0; i < 8; i++) {
        int inset_x = i < 4 ? 0 : size.cx * 7 / 16, inset_y = i < 4 ? 0 : size.cy * 7 / 16;
        int x = i & 1 ? size.cx - 1 - inset_x : inset_x;
        int y = i & 2 ? size.cy - 1 - inset_y : inset_y;
        struct color seen = view & ON_SCREEN ? read_screen_pixel(window, x, y) : read_pixel(x, y);
        if (color_distance(seen, as_seen(quarter_colors[i % 4], view)) > 1) {
            printf("at %d,%d of %ldx%ld: %d %d %d %d\n", x, y, size.cx, size.cy, seen.red,
                   seen.green, seen.blue, seen.alpha);
            return false;
        }
    }
    return true;
}

static void draw_texture(float right, float top)
{
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glMatrixMode(GL_TEXTURE);
    glScalef(right, top, 1);
    glEnable(GL_TEXTURE_2D);
    fill_viewport();
    glDisable(GL_TEXTURE_2D);
    glLoadIdentity();
    glMatrixMode(GL_MODELVIEW);
}

void draw_screen_copy(const struct window *window)
{
    GLfloat width = 1, height = 1;

    glGetTexLevelParameterfv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    glGetTexLevelParameterfv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &height);
    draw_texture(client_size(window).cx / width, client_size(window).cy / height);
}

GLuint define_product_shader(GLuint first_unit, GLuint second_unit, GLuint first_modifier)
{
    GLuint shader = glGenFragmentShadersATI(1), first = GL_REG_0_ATI + first_unit;
    GLuint second = first_unit == second_unit ? GL_ONE : GL_REG_0_ATI + second_unit;

    glBindFragmentShaderATI(shader);
    glBeginFragmentShaderATI();
    glSampleMapATI(first, GL_TEXTURE0 + first_unit, GL_SWIZZLE_STR_ATI);
    if (second != GL_ONE)
        glSampleMapATI(second, GL_TEXTURE0 + second_unit, GL_SWIZZLE_STR_ATI);
    glColorFragmentOp2ATI(GL_MUL_ATI, GL_REG_0_ATI, GL_NONE, GL_NONE, first, GL_NONE,
                          first_modifier, second, GL_NONE, GL_NONE);
    glAlphaFragmentOp2ATI(GL_MUL_ATI, GL_REG_0_ATI, GL_NONE, first, GL_NONE, first_modifier, second,
                          GL_NONE, GL_NONE);
    glEndFragmentShaderATI();
    return shader;
}

struct effect create_effect(const struct window *window, int size)
{
    static const int wishes[][2] = {
        {WGL_SUPPORT_OPENGL_ARB, 1},
        {WGL_DRAW_TO_PBUFFER_ARB, 1},
        {WGL_BIND_TO_TEXTURE_RGBA_ARB, 1},
        {WGL_RED_BITS_ARB, 8},
        {WGL_ALPHA_BITS_ARB, 8},
        {WGL_DOUBLE_BUFFER_ARB, 0},
        {0, 0},
    };
    static const int attributes[] = {WGL_TEXTURE_FORMAT_ARB, WGL_TEXTURE_RGBA_ARB,
                                     WGL_TEXTURE_TARGET_ARB, WGL_TEXTURE_2D_ARB, 0};
    struct effect effect = {.size = size};
    int format = 0;
    UINT count = 0;

    wglChoosePixelFormatARB(window->dc, wishes[0], NULL, 1, &format, &count);
    effect.pbuffer = wglCreatePbufferARB(window->dc, format, size, size, attributes);
    effect.dc = wglGetPbufferDCARB(effect.pbuffer);
    effect.shader = define_product_shader(0, 0, GL_COMP_BIT_ATI);
    glGenTextures(1, &effect.texture);
    glGenTextures(1, &effect.screen_copy);
    glBindTexture(GL_TEXTURE_2D, effect.screen_copy);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, 256, 128, 0);
    return effect;
}

void destroy_effect(const struct window *window, const struct effect *effect)
{
    HGLRC context = wglGetCurrentContext();

    wglMakeContextCurrentARB(effect->dc, effect->dc, context);
    glDeleteTextures(1, &effect->texture);
    wglMakeContextCurrentARB(window->dc, window->dc, context);
    wglReleasePbufferDCARB(effect->pbuffer, effect->dc);
    wglDestroyPbufferARB(effect->pbuffer);
    glDeleteTextures(1, &effect->screen_copy);
    glDeleteFragmentShaderATI(effect->shader);
}

void apply_effect(const struct window *window, const struct effect *effect)
{
    HGLRC context = wglGetCurrentContext();

    glBindTexture(GL_TEXTURE_2D, effect->screen_copy);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 256, 128);

    wglMakeContextCurrentARB(effect->dc, effect->dc, context);
    glDrawBuffer(GL_FRONT);
    glViewport(0, 0, effect->size, effect->size);
    glBindFragmentShaderATI(effect->shader);
    glEnable(GL_FRAGMENT_SHADER_ATI);
    draw_screen_copy(window);
    glDisable(GL_FRAGMENT_SHADER_ATI);

    wglMakeContextCurrentARB(window->dc, window->dc, context);
    glDrawBuffer(GL_BACK);
    view_whole(window);
    glBindTexture(GL_TEXTURE_2D, effect->texture);
    wglBindTexImageARB(effect->pbuffer, WGL_FRONT_LEFT_ARB);
    draw_texture(1, 1);
    glBindTexture(GL_TEXTURE_2D, 0);
    wglReleaseTexImageARB(effect->pbuffer, WGL_FRONT_LEFT_ARB);
}

bool set_uneven_ramp(void)
{
    struct ramp ramp = tinted_ramp();
    HDC screen = GetDC(NULL);
    bool accepted = SetDeviceGammaRamp(screen, &ramp);
    ReleaseDC(NULL, screen);
    return accepted;
}

void check_whole_frame(const struct window *window)
{
    struct effect effect = create_effect(window, 64);

    CHECK(set_uneven_ramp());
    paint_picture(window);
    apply_effect(window, &effect);
    CHECK_PICTURE(window, INVERTED);
    CHECK(SwapBuffers(window->dc));
    CHECK_PICTURE(window, ON_SCREEN | INVERTED | RAMPED);
    destroy_effect(window, &effect);
    CHECK_ERROR(GL_NO_ERROR);
}

HGLRC add_context(const struct window *window, HGLRC share)
{
    HGLRC context = wglCreateContext(window->dc);

    REQUIRE(!share || wglShareLists(share, context));
    REQUIRE(wglMakeCurrent(window->dc, context));
    return context;
}

void enter_virtual_desktop(void)
{
    char name[32];

    /* Wine 8 goes on reporting this size to the whole prefix, so it has to be the screen's. */
    const char *size = getenv("TEST_SCREEN") ?: "";
    REQUIRE(*size);
    snprintf(name, sizeof name, "client%lu", GetTickCount());
    RegSetKeyValueA(HKEY_CURRENT_USER, "Software\\Wine\\Explorer\\Desktops", name, REG_SZ, size,
                    strlen(size) + 1);
    REQUIRE(SetThreadDesktop(CreateDesktopA(name, NULL, NULL, 0, GENERIC_ALL, NULL)));
    REQUIRE(GetDesktopWindow());
}

void *wine_function(const char *name)
{
    char path[MAX_PATH + sizeof "\\opengl32.dll"];

    GetSystemDirectoryA(path, MAX_PATH);
    HMODULE module = LoadLibraryA(lstrcatA(path, "\\opengl32.dll"));
    PROC(WINAPI * look_up)(LPCSTR) = (void *)GetProcAddress(module, "wglGetProcAddress");
    void *exported = GetProcAddress(module, name);
    return exported ? exported : (void *)look_up(name);
}

int count_driver_objects_up_to(GLuint highest_name)
{
    static const char *const queries[] = {"glIsTexture", "glIsFramebuffer", "glIsRenderbuffer",
                                          "glIsProgramARB"};
    int count = 0;

    glFlush();
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        GLboolean(WINAPI * exists)(GLuint) = wine_function(queries[i]);
        for (GLuint name = 1; name <= highest_name; name++)
            count += exists(name);
    }
    return count;
}
