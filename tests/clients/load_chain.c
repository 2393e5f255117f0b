#include "client.h"

CASE(a_triangle_is_drawn)
{
    open_window();
    clear_to((struct color){10, 20, 30, 40});
    glBegin(GL_TRIANGLES);
    glColor4ub(200, 120, 40, 90);
    glVertex2f(-1, -1);
    glVertex2f(1, -1);
    glVertex2f(-1, 1);
    glEnd();
    CHECK_PIXEL(10, 10, 200, 120, 40, 90);
    CHECK_PIXEL(90, 50, 10, 20, 30, 40);
    CHECK_ERROR(GL_NO_ERROR);
}
