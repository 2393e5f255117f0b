/* Corners of the fast paths that random sequences do not reach, or have to stay out of. */
#include "client.h"

static const struct color black = {0, 0, 0, 255}, white = {255, 255, 255, 255},
                          teal = {20, 140, 170, 255}, rust = {190, 70, 10, 255};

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
        draw_in_color(white);
        CHECK_COLOR(read_pixel(5, 5), teal, 1);
    }
    glDisable(GL_TEXTURE_2D);
    glMatrixMode(GL_MODELVIEW);
}

static void check_run_ends_at_recorded_change(void)
{
    make_texture(GL_TEXTURE_2D, teal);
    draw_in_color(rust);
    glEnable(GL_TEXTURE_2D);
    draw_in_color(white);
    glDisable(GL_TEXTURE_2D);
    CHECK_COLOR(read_pixel(5, 5), teal, 1);
}

/* Enough copies to fill the vertex store before they fill the batch. Only the first has an area. */
static void check_many_small_draws(void)
{
    GLfloat corners[15][2] = {{-1, -1}, {3, -1}, {-1, 3}};

    clear_to(black);
    glColor4ubv(&rust.red);
    glVertexPointer(2, GL_FLOAT, 0, corners);
    glEnableClientState(GL_VERTEX_ARRAY);
    for (int i = 0; i < 1500; i++) {
        glDrawArrays(GL_TRIANGLES, 0, COUNT_OF(corners));
        corners[1][0] = -1;
    }
    glDisableClientState(GL_VERTEX_ARRAY);
    CHECK_COLOR(read_pixel(5, 5), rust, 1);
}

static void set_state(bool first_way)
{
    glStencilMask(first_way ? 1 : 2);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, first_way ? GL_CLAMP_TO_EDGE : GL_REPEAT);
}

static bool first_way_takes_effect(void)
{
    GLint wrap = 0;

    set_state(true);
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, &wrap);
    return wrap == GL_CLAMP_TO_EDGE && get_integer(GL_STENCIL_WRITEMASK) == 1;
}

static void check_repeats_after_other_changes(void)
{
    GLuint texture = make_texture(GL_TEXTURE_2D, teal);

    set_state(false);
    glPushAttrib(GL_STENCIL_BUFFER_BIT | GL_TEXTURE_BIT);
    set_state(true);
    glPopAttrib();
    CHECK(first_way_takes_effect());

    glNewList(1, GL_COMPILE);
    set_state(false);
    glEndList();
    set_state(true);
    glCallList(1);
    CHECK(first_way_takes_effect());

    glStencilMaskSeparate(GL_FRONT, 2);
    glTextureParameteri(texture, GL_TEXTURE_WRAP_S, GL_REPEAT);
    CHECK(first_way_takes_effect());

    glDeleteTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    CHECK(glIsTexture(texture) && first_way_takes_effect());
}

static void check_parameter_after_range(void)
{
    GLfloat values[2][4] = {{5}, {6}};

    glProgramEnvParameter4fARB(GL_VERTEX_PROGRAM_ARB, 3, 1, 0, 0, 0);
    glProgramEnvParameters4fvEXT(GL_VERTEX_PROGRAM_ARB, 2, 2, values[0]);
    glProgramEnvParameter4fARB(GL_VERTEX_PROGRAM_ARB, 3, 1, 0, 0, 0);
    glGetProgramEnvParameterfvARB(GL_VERTEX_PROGRAM_ARB, 3, values[0]);
    CHECK_EQUAL(values[0][0], 1);
}

static void check_repeated_errors(void)
{
    for (int round = 0; round < 2; round++) {
        glLineWidth(-1);
        CHECK_ERROR(GL_INVALID_VALUE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_LINEAR);
        CHECK_ERROR(GL_INVALID_ENUM);
    }
}

static void check_moving_light(void)
{
    GLfloat position[4];

    for (int step = 0; step < 2; step++) {
        glTranslatef(1, 0, 0);
        glLightfv(GL_LIGHT0, GL_POSITION, (const GLfloat[]){0, 0, 0, 1});
    }
    glLoadIdentity();
    glGetLightfv(GL_LIGHT0, GL_POSITION, position);
    CHECK_EQUAL(position[0], 2);
}

static void check_departures(const struct window *window)
{
    draw_in_color(teal);
    SwapBuffers(window->dc);
    CHECK_COLOR(read_screen_pixel(window, 5, 5), teal, 1);

    draw_in_color(rust);
    struct window other = open_window();
    REQUIRE(wglMakeCurrent(window->dc, other.context));
    CHECK_COLOR(read_pixel(5, 5), rust, 1);

    draw_in_color(white);
    REQUIRE(wglMakeCurrent(other.dc, other.context));
    glFinish();
    REQUIRE(wglMakeCurrent(window->dc, window->context));
    CHECK_COLOR(read_pixel(5, 5), white, 1);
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

/* Its middle is red along one diagonal, and green along the other. */
static void draw_twisted_quad(GLfloat middle)
{
    glBegin(GL_QUADS);
    for (int corner = 0; corner < 4; corner++) {
        glColor3f(corner % 2, !(corner % 2), 0);
        glVertex2f(middle + (corner == 1 || corner == 2) - 0.5f, (corner >= 2) - 0.5f);
    }
    glEnd();
}

static void draw_clipped_quad(void)
{
    glBegin(GL_QUADS);
    glColor3f(1, 1, 1);
    for (int corner = 0; corner < 4; corner++)
        glVertex2f(5 + (corner == 1 || corner == 2), corner >= 2);
    glEnd();
}

static void check_diagonal(void)
{
    const int x = WINDOW_WIDTH / 2, y = WINDOW_HEIGHT / 2;

    draw_twisted_quad(0);
    const struct color alone = read_pixel(x, y);
    CHECK(alone.red > 240 || alone.green > 240);

    for (int company = 0; company < 4; company++) {
        clear_to(black);
        if (company & 1)
            draw_clipped_quad();
        draw_twisted_quad(0);
        if (company & 2)
            draw_clipped_quad();
        else
            draw_twisted_quad(5);
        CHECK_COLOR(read_pixel(x, y), alone, 0);
    }
}

static void check_draw_after_no_buffer(void)
{
    glColor4ubv(&teal.red);
    glDrawBuffer(GL_NONE);
    fill_viewport();
    glDrawBuffer(GL_BACK);
    read_pixel(5, 5);
    clear_to(black);
    fill_viewport();
    CHECK_COLOR(read_pixel(5, 5), teal, 1);
}

static void check_last_color_of_list(void)
{
    for (int colors_vertices = 0; colors_vertices < 2; colors_vertices++) {
        glNewList(2, GL_COMPILE);
        glBegin(GL_TRIANGLES);
        if (colors_vertices)
            glColor4ubv(&white.red);
        glVertex2f(-1, -1);
        glVertex2f(3, -1);
        glVertex2f(-1, 3);
        glColor4ubv(&rust.red);
        glEnd();
        glEndList();

        glColor4ubv(&teal.red);
        glCallList(2);
        CHECK_COLOR(read_pixel(5, 5), colors_vertices ? white : teal, 1);
        fill_viewport();
        CHECK_COLOR(read_pixel(5, 5), rust, 1);
    }

    glNewList(2, GL_COMPILE);
    glBegin(GL_POINTS);
    glVertex2f(0, 0);
    glColor4ubv(&rust.red);
    glEnd();
    draw_in_color(white);
    glEndList();
    glCallList(2);
    clear_to(black);
    fill_viewport();
    CHECK_COLOR(read_pixel(5, 5), white, 1);
}

CASE(what_was_held_back_leaves_no_trace)
{
    struct window window = open_window();

    check_short_attributes();
    check_diagonal();
    check_last_color_of_list();
    check_draw_after_no_buffer();
    check_tracked_material();
    check_texture_matrices();
    check_run_ends_at_recorded_change();
    check_many_small_draws();
    check_repeats_after_other_changes();
    check_parameter_after_range();
    check_repeated_errors();
    check_moving_light();
    check_departures(&window);
    check_buffer_deleted_elsewhere(&window);
    CHECK_ERROR(GL_NO_ERROR);
}

/* The layer tells the driver the range, and one that is too small would lose vertices. */
MANUAL_CASE(a_long_list_of_indices_reaches_its_lowest_and_highest_vertex)
{
    enum { COUNT = 51, FAR_VERTEX = 40000 };
    static GLfloat vertices[FAR_VERTEX + 1][2] = {
        [3] = {-1, -1}, [100] = {-1, 3}, [FAR_VERTEX] = {3, -1}};
    GLushort indices[COUNT];

    open_window();
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, vertices);
    for (int first = 0; first < COUNT; first += 3) {
        for (int i = 0; i < COUNT; i++)
            indices[i] = i == first ? 3 : i == first + 2 ? FAR_VERTEX : 100;
        clear_to((struct color){0});
        glColor3ub(200, first, 40);
        glDrawElements(GL_TRIANGLES, COUNT, GL_UNSIGNED_SHORT, indices);
        CHECK_PIXEL(90, 50, 200, first, 40, 255);
    }
}
