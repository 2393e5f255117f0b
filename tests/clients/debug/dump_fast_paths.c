/* Calls that the layer merges, copies or drops. tests/wine/debug/dumps_fast_paths.c has the
 * numbers. */
#include <string.h>

#include "client.h"

enum { FRAME_BYTES = WINDOW_WIDTH * WINDOW_HEIGHT * 4 };

static void draw_square(GLenum mode, int left)
{
    static const int strip[] = {0, 1, 3, 2};

    glBegin(mode);
    for (int i = 0; i < 4; i++) {
        const int corner = mode == GL_TRIANGLE_STRIP ? strip[i] : i;
        const int is_right = corner == 1 || corner == 2, is_top = corner >= 2;
        glColor3ub(255, 51 * corner, 0);
        glNormal3f(0, 0, 1);
        glMultiTexCoord2fARB(GL_TEXTURE1, left + is_right, -is_top);
        glVertex2i(left + 10 * is_right, 10 * is_top);
    }
    glEnd();
}

/* The arrays are set once, before the layer changes the driver's for the squares. */
static void draw_squares_and_arrays(void)
{
    static const GLushort indices[] = {4, 2, 3};
    GLfloat vertices[][4] = {{0}, {0}, {10, 20, 0, 0}, {30, 20, 2, 0}, {10, 35, 0, 3}};

    glEnableClientState(GL_VERTEX_ARRAY);
    glEnableClientState(GL_TEXTURE_COORD_ARRAY);
    glVertexPointer(2, GL_FLOAT, sizeof *vertices, vertices);
    glTexCoordPointer(2, GL_FLOAT, sizeof *vertices, *vertices + 2);
    draw_square(GL_TRIANGLE_STRIP, 0);
    draw_square(GL_TRIANGLE_FAN, 20);
    draw_square(GL_TRIANGLES, 40);

    glColor3f(0, 1, 0);
    glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, indices);
    for (int i = 2; i < 5; i++) {
        vertices[i][0] += 40;
        vertices[i][2] += 5;
    }
    glDrawArrays(GL_TRIANGLES, 2, 3);
    memset(vertices, 0, sizeof vertices);
    glDisableClientState(GL_VERTEX_ARRAY);
    glDisableClientState(GL_TEXTURE_COORD_ARRAY);
}

static void draw_a_point_and_a_line(void)
{
    glPointSize(6);
    glBegin(GL_POINTS);
    glVertex2f(10, 50);
    glEnd();
    glLineWidth(4);
    glBegin(GL_LINES);
    glVertex2f(30, 50);
    glVertex2f(60, 50);
    glEnd();
}

/* The same frame twice, so that one can be dumped and the other not. */
MANUAL_CASE(draw_on_the_fast_paths)
{
    static GLubyte frames[2][FRAME_BYTES];
    const struct window window = open_window();

    glOrtho(0, WINDOW_WIDTH, 0, WINDOW_HEIGHT, -1, 1);
    for (int frame = 0; frame < 2; frame++) {
        clear_to((struct color){0, 0, 90, 255});
        for (int i = 0; i < 3; i++)
            glCullFace(frame ? GL_BACK : GL_FRONT);
        draw_squares_and_arrays();
        draw_a_point_and_a_line();
        glReadPixels(0, 0, WINDOW_WIDTH, WINDOW_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, frames[frame]);
        CHECK_PIXEL(52, 22, 0, 255, 0, 255);
        SwapBuffers(window.dc);
    }
    CHECK(!memcmp(frames[0], frames[1], FRAME_BYTES));
    CHECK_ERROR(GL_NO_ERROR);
}
