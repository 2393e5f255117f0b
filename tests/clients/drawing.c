#include "drawing.h"

#include <stdlib.h>

int color_distance(struct color a, struct color b)
{
    const int differences[] = {a.red - b.red, a.green - b.green, a.blue - b.blue,
                               a.alpha - b.alpha};
    int largest = 0;
    for (int i = 0; i < 4; i++)
        largest = abs(differences[i]) > largest ? abs(differences[i]) : largest;
    return largest;
}

struct color read_pixel(int x, int y)
{
    struct color color = {1, 2, 3, 4};
    glReadPixels(x, y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &color);
    return color;
}

struct color read_screen_pixel(const struct window *window, int x, int y)
{
    RECT area;
    GetClientRect(window->handle, &area);
    POINT point = {x, area.bottom - 1 - y};
    ClientToScreen(window->handle, &point);

    HDC screen = GetDC(NULL);
    COLORREF pixel = GetPixel(screen, point.x, point.y);
    ReleaseDC(NULL, screen);
    return (struct color){GetRValue(pixel), GetGValue(pixel), GetBValue(pixel), 255};
}

void clear_to(struct color color)
{
    glClearColor(color.red / 255.0f, color.green / 255.0f, color.blue / 255.0f,
                 color.alpha / 255.0f);
    glClear(GL_COLOR_BUFFER_BIT);
}

void draw_rectangle(float left, float bottom, float right, float top)
{
    glBegin(GL_QUADS);
    glTexCoord2f(0, 0);
    glVertex2f(left, bottom);
    glTexCoord2f(1, 0);
    glVertex2f(right, bottom);
    glTexCoord2f(1, 1);
    glVertex2f(right, top);
    glTexCoord2f(0, 1);
    glVertex2f(left, top);
    glEnd();
}

void fill_viewport(void)
{
    draw_rectangle(-1, -1, 1, 1);
}

void fill_texture(GLenum target, struct color color)
{
    if (target == GL_TEXTURE_1D) {
        glTexImage1D(target, 0, GL_RGBA8, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &color);
    } else if (target == GL_TEXTURE_3D) {
        glTexImage3D(target, 0, GL_RGBA8, 1, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &color);
    } else if (target == GL_TEXTURE_CUBE_MAP) {
        for (GLenum face = 0; face < 6; face++)
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, 1, 1, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, &color);
    } else {
        glTexImage2D(target, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &color);
    }
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

GLuint make_texture(GLenum target, struct color color)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(target, texture);
    fill_texture(target, color);
    return texture;
}

GLint get_integer(GLenum name)
{
    GLint values[16] = {-12345};
    glGetIntegerv(name, values);
    return values[0];
}
