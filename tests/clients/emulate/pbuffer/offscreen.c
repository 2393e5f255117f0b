#include "offscreen.h"

int best_format(HDC dc, const int *wishes)
{
    int format = 0;
    UINT count = 0;
    CHECK(wglChoosePixelFormatARB(dc, wishes, NULL, 1, &format, &count));
    return count ? format : 0;
}

int format_attribute(HDC dc, int format, int name)
{
    int value = -1;
    CHECK_THAT(wglGetPixelFormatAttribivARB(dc, format, 0, 1, &name, &value),
               "format %d has no attribute %#x", format, name);
    return value;
}

int offscreen_format(HDC dc, const int *wishes)
{
    int list[16][2] = {
        {WGL_DRAW_TO_PBUFFER_ARB, 1}, {WGL_RED_BITS_ARB, 8},   {WGL_GREEN_BITS_ARB, 8},
        {WGL_BLUE_BITS_ARB, 8},       {WGL_ALPHA_BITS_ARB, 8}, {WGL_DOUBLE_BUFFER_ARB, 0},
    };
    for (; wishes && wishes[0]; wishes += 2) {
        size_t i = 0;
        while (list[i][0] && list[i][0] != wishes[0])
            i++;
        list[i][0] = wishes[0];
        list[i][1] = wishes[1];
    }
    int format = best_format(dc, list[0]);
    REQUIRE(format);
    return format;
}

struct offscreen offscreen_open_format(int format, int width, int height, const int *attributes)
{
    HPBUFFERARB handle = wglCreatePbufferARB(wglGetCurrentDC(), format, width, height, attributes);
    REQUIRE(handle);
    struct offscreen offscreen = {handle, wglGetPbufferDCARB(handle), 0, 0};
    offscreen.width = offscreen_query(&offscreen, WGL_PBUFFER_WIDTH_ARB);
    offscreen.height = offscreen_query(&offscreen, WGL_PBUFFER_HEIGHT_ARB);
    return offscreen;
}

struct offscreen offscreen_open_with(const int *wishes, const int *attributes)
{
    return offscreen_open_format(offscreen_format(wglGetCurrentDC(), wishes), OFFSCREEN_WIDTH,
                                 OFFSCREEN_HEIGHT, attributes);
}

struct offscreen offscreen_open(void)
{
    return offscreen_open_with(NULL, ATTRIBUTES(RGBA_2D));
}

void offscreen_close(const struct offscreen *offscreen)
{
    CHECK_EQUAL(wglReleasePbufferDCARB(offscreen->handle, offscreen->dc), 1);
    CHECK(wglDestroyPbufferARB(offscreen->handle));
}

int offscreen_query(const struct offscreen *offscreen, int name)
{
    int value = -1;
    CHECK(wglQueryPbufferARB(offscreen->handle, name, &value));
    return value;
}

void offscreen_enter_with(const struct offscreen *offscreen, HGLRC context)
{
    REQUIRE(wglMakeCurrent(offscreen->dc, context));
    glViewport(0, 0, offscreen->width, offscreen->height);
}

void offscreen_enter(const struct offscreen *offscreen)
{
    offscreen_enter_with(offscreen, wglGetCurrentContext());
}

void return_to_window(const struct window *window)
{
    RECT area;
    GetClientRect(window->handle, &area);
    REQUIRE(wglMakeCurrent(window->dc, window->context));
    glViewport(0, 0, area.right, area.bottom);
}

void offscreen_paint(const struct offscreen *offscreen, const struct window *window, int picture)
{
    offscreen_enter_with(offscreen, window->context);
    paint_quarters(picture);
    return_to_window(window);
}

void bind_front(const struct offscreen *offscreen)
{
    CHECK(wglBindTexImageARB(offscreen->handle, WGL_FRONT_LEFT_ARB));
}

void release_front(const struct offscreen *offscreen)
{
    CHECK(wglReleaseTexImageARB(offscreen->handle, WGL_FRONT_LEFT_ARB));
}

struct color quarter_color(int picture, int quarter)
{
    int step = 4 * picture + quarter;
    return (struct color){10 + step * 37 % 233, 10 + (90 + step * 59) % 229,
                          10 + (170 + step * 83) % 227, 10 + (40 + step * 101) % 223};
}

void paint_quarters(int picture)
{
    for (int quarter = 0; quarter < 4; quarter++) {
        struct color color = quarter_color(picture, quarter);
        int column = quarter % 2, row = quarter / 2;

        glColor4ub(color.red, color.green, color.blue, color.alpha);
        draw_rectangle(column - 1, row - 1, column, row);
    }
    glColor4f(1, 1, 1, 1);
}

void check_painted(int picture, bool opaque, const char *file, int line)
{
    GLint viewport[4];

    glGetIntegerv(GL_VIEWPORT, viewport);
    for (int quarter = 0; quarter < 4; quarter++) {
        struct color expected = quarter_color(picture, quarter);
        int x = viewport[2] * (1 + quarter % 2 * 2) / 4,
            y = viewport[3] * (1 + quarter / 2 * 2) / 4;

        if (opaque)
            expected.alpha = 255;
        if (!check_color(read_pixel(x, y), expected, 1, file, line))
            return;
    }
}

GLuint make_empty_texture(GLenum target)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

void draw_texture(GLenum target)
{
    glEnable(target);
    fill_viewport();
    glDisable(target);
}

GLint level_parameter(GLenum target, GLint level, GLenum name)
{
    GLint value = -1;
    glGetTexLevelParameteriv(target, level, name, &value);
    return value;
}
