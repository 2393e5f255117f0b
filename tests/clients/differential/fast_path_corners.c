/* Corners of the fast paths that random sequences do not reach, or have to stay out of. */
#include "client.h"

static const struct color black = {0, 0, 0, 255}, teal = {20, 140, 170, 255},
                          rust = {190, 70, 10, 255};

static void draw_in_color(struct color color)
{
    glBegin(GL_TRIANGLES);
    glColor4ubv(&color.red);
    glTexCoord3f(0, 0, 0.5f);
    glVertex2f(-1, -1);
    glVertex2f(3, -1);
    glVertex2f(-1, 3);
    glEnd();
}

static GLfloat get_component(GLenum name, int index)
{
    GLfloat values[4] = {0};
    glGetFloatv(name, values);
    return values[index];
}

/* Mesa 22 misses the second short call, unless a change of state has made it start afresh. */
static void check_short_attributes(void)
{
    GLuint texture = make_texture(GL_TEXTURE_2D, teal);

    for (int round = 0; round < 2; round++) {
        draw_in_color((struct color){10, 20, 30, 40});
        glBindTexture(GL_TEXTURE_2D, round ? texture : 0);
        glColor3f(1, 0, 1);
        glTexCoord2f(1, 1);
    }
    CHECK(get_component(GL_CURRENT_COLOR, 3) == 1);
    CHECK(get_component(GL_CURRENT_TEXTURE_COORDS, 2) == 0);
}

static void check_tracked_material(void)
{
    glEnable(GL_COLOR_MATERIAL);
    for (int round = 1; round < 4; round++) {
        GLfloat emission[4];

        glColorMaterial(GL_FRONT, GL_EMISSION);
        draw_in_color((struct color){round, 0, 0, 255});
        glColorMaterial(GL_FRONT, GL_DIFFUSE);
        glGetMaterialfv(GL_FRONT, GL_EMISSION, emission);
        CHECK_EQUAL(emission[0] * 255 + 0.5f, round);
    }
    glDisable(GL_COLOR_MATERIAL);
}

/* When one texture matrix changes, Mesa forgets the others, unless a unit's state changes too. */
static void check_texture_matrices(void)
{
    const struct color texels[] = {rust, teal};

    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 2, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glEnable(GL_TEXTURE_2D);
    glMatrixMode(GL_TEXTURE);
    glTranslatef(0.75f, 0, 0);
    glPushAttrib(GL_TRANSFORM_BIT);
    glMatrixMode(GL_MODELVIEW);
    glPopAttrib();
    for (int round = 0; round < 3; round++) {
        glActiveTextureARB(GL_TEXTURE1);
        glTranslatef(0.25f, 0, 0);
        glActiveTextureARB(GL_TEXTURE0);
        draw_in_color((struct color){255, 255, 255, 255});
        CHECK_COLOR(read_pixel(5, 5), teal, 1);
    }
    glDisable(GL_TEXTURE_2D);
}

static void check_departures(const struct window *window)
{
    HGLRC other = wglCreateContext(window->dc);

    draw_in_color(teal);
    SwapBuffers(window->dc);
    CHECK_COLOR(read_screen_pixel(window, 5, 5), teal, 1);

    draw_in_color(rust);
    REQUIRE(wglMakeCurrent(window->dc, other));
    CHECK_COLOR(read_pixel(5, 5), rust, 1);
    REQUIRE(wglMakeCurrent(window->dc, window->context));
    wglDeleteContext(other);
}

/* An array keeps its buffer alive, though the name can no longer be bound. */
static void check_buffer_deleted_elsewhere(const struct window *window)
{
    static const GLfloat corners[] = {-1, -1, 3, -1, -1, 3};
    GLuint buffer;

    glGenBuffersARB(1, &buffer);
    glBindBufferARB(GL_ARRAY_BUFFER, buffer);
    glBufferDataARB(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glVertexPointer(2, GL_FLOAT, 0, NULL);
    glEnableClientState(GL_VERTEX_ARRAY);

    HGLRC sharer = wglCreateContext(window->dc);
    REQUIRE(wglShareLists(window->context, sharer) && wglMakeCurrent(window->dc, sharer));
    glDeleteBuffersARB(1, &buffer);
    REQUIRE(wglMakeCurrent(window->dc, window->context));
    wglDeleteContext(sharer);

    draw_in_color(black);
    glColor4ubv(&teal.red);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    CHECK_COLOR(read_pixel(5, 5), teal, 1);
    CHECK(!glIsBufferARB(buffer));
}

CASE(what_was_held_back_leaves_no_trace)
{
    struct window window = open_window();

    check_short_attributes();
    check_tracked_material();
    check_texture_matrices();
    check_departures(&window);
    check_buffer_deleted_elsewhere(&window);
    CHECK_ERROR(GL_NO_ERROR);
}
