/* The game's camera and interface on a virtual window, call for call, and what happens when they
 * are not as expected. The stand-in has the usual frames. */
#include <stdlib.h>
#include <string.h>

#include <GL/glu.h>

#include "tests/clients/frame/virtual.h"

static const struct color sky = {20, 160, 140, 255}, ink = {230, 180, 40, 255};
static const struct color black = {0, 0, 0, 255};

static struct window window;

static void push_matrices(void)
{
    glMatrixMode(GL_MODELVIEW);
    glPushMatrix();
    glMatrixMode(GL_PROJECTION);
    glPushMatrix();
}

static void pop_matrices(void)
{
    glMatrixMode(GL_PROJECTION);
    glPopMatrix();
    glMatrixMode(GL_MODELVIEW);
    glPopMatrix();
}

static SIZE ask_for_viewport(void)
{
    GLint viewport[4];

    glGetIntegerv(GL_VIEWPORT, viewport);
    return (SIZE){viewport[2], viewport[3]};
}

static SIZE open_camera(void)
{
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    push_matrices();
    return ask_for_viewport();
}

/* A backdrop, and a square in the middle whose shape shows any stretching. */
static void draw_world(SIZE viewport)
{
    glLoadIdentity();
    gluPerspective(90, (double)viewport.cx / viewport.cy, 0.5, 10);
    glMatrixMode(GL_MODELVIEW);
    glTranslatef(0, 0, -1);
    glPushAttrib(GL_ENABLE_BIT | GL_COLOR_BUFFER_BIT | GL_FOG_BIT);
    glColor4ubv(&sky.red);
    glRectf(-9, -9, 9, 9);
    glColor4ubv(&ink.red);
    glRectf(-0.1f, -0.1f, 0.1f, 0.1f);
    glPopAttrib();
}

static void open_layer(void)
{
    push_matrices();
    glLoadIdentity();
    glOrtho(0, 1, 0, 1, -1, 1);
}

static void usual_frame(void)
{
    clear_to(black);
    draw_world(open_camera());
    pop_matrices();
}

#define CHECK_SHOWN(is_wide) check_shown((is_wide), __LINE__)

static void check_shown(bool is_wide, int line)
{
    show(&window);
    check_bounds(sky, is_wide ? (RECT){0, 0, screen_size.cx, screen_size.cy} : picture_area,
                 __FILE__, line);
    const RECT square = bounds_on_screen(ink);
    check_that(abs(square.right - square.left - screen_size.cy / 10) <= 2, __FILE__, line,
               "the square is %ld pixels wide", square.right - square.left);
}

static void with_a_rectangle_of_its_own(void)
{
    const SIZE told = open_camera();

    glViewport(0, 0, MODE_WIDTH, MODE_HEIGHT);
    draw_world((SIZE){MODE_WIDTH, MODE_HEIGHT});
    pop_matrices();
    glViewport(0, 0, told.cx, told.cy);
    CHECK_EQUAL(ask_for_viewport().cx, MODE_WIDTH);
}

static void with_a_shape_of_its_own(void)
{
    open_camera();
    draw_world((SIZE){MODE_WIDTH, MODE_HEIGHT});
    pop_matrices();
}

static void with_no_known_camera(void)
{
    push_matrices();
    draw_world(ask_for_viewport());
    pop_matrices();
}

static void with_a_layer_inside(void)
{
    const SIZE told = open_camera();

    open_layer();
    pop_matrices();
    glMatrixMode(GL_PROJECTION);
    draw_world(told);
    pop_matrices();
}

CASE_WITH(odd_passes_are_drawn_as_fit_until_a_menu, "KOTORGL_PROFILE=kotor KOTORGL_DISPLAY=wide")
{
    void (*const odd_frames[])(void) = {with_a_rectangle_of_its_own, with_a_shape_of_its_own,
                                        with_no_known_camera, with_a_layer_inside};

    window = open_virtual_window(MODE_WIDTH, MODE_HEIGHT, 0);
    for (size_t i = 0; i < COUNT_OF(odd_frames); i++) {
        usual_frame();
        CHECK_SHOWN(true);
        clear_to(black);
        odd_frames[i]();
        CHECK_SHOWN(false);
        usual_frame();
        CHECK_SHOWN(false);
        /* A frame with no world. */
        clear_to(black);
        SwapBuffers(window.dc);
    }
    CHECK_EQUAL(count_log_lines("is not widened"), 1);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE_WITH(only_the_worlds_camera_is_told_a_wide_shape, "KOTORGL_PROFILE=kotor KOTORGL_DISPLAY=wide")
{
    window = open_virtual_window(MODE_WIDTH, MODE_HEIGHT, 0);
    clear_to(black);
    const SIZE told = open_camera();
    CHECK_EQUAL(told.cx * screen_size.cy, told.cy * screen_size.cx);
    CHECK_EQUAL(ask_for_viewport().cx, MODE_WIDTH);
    draw_world(told);
    pop_matrices();
    CHECK_EQUAL(ask_for_viewport().cx, MODE_WIDTH);
    open_layer();
    CHECK_EQUAL(open_camera().cx, MODE_WIDTH);
    pop_matrices();
    pop_matrices();
    CHECK_SHOWN(true);

    /* A load screen is drawn over the last frame with no clear, and a menu after a thumbnail. */
    show(&window);
    CHECK_COLOR(screen_at(picture_area.left - 1, 9), black, 0);
    usual_frame();
    clear_to(ink);
    show(&window);
    CHECK_BOUNDS(ink, picture_area.left, picture_area.top, picture_area.right, picture_area.bottom);
    CHECK_EQUAL(count_log_lines("is not widened"), 0);
}

/* One of two kinds of glyph in a row of them, with no margins. */
static void send_glyph(int glyph, int x, int y, bool is_turned)
{
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner == 1 || corner == 2, up = corner >= 2;
        glTexCoord2f((glyph + (is_turned ? up : right)) / 8.0f, is_turned ? right : up);
        glVertex2f((x + 4.0f * right) / MODE_WIDTH, (y + 4.0f * up) / MODE_HEIGHT);
    }
}

static void check_interface(int samples)
{
    const struct color other = {250, 10, 250, 255};
    struct color texels[4][32];

    window = open_virtual_window(MODE_WIDTH, MODE_HEIGHT, samples);
    for (int i = 0; i < 4 * 32; i++)
        texels[i / 32][i % 32] = i / 4 % 2 ? other : ink;
    glBindTexture(GL_TEXTURE_2D, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 32, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);

    clear_to(ink);
    open_layer();
    glEnable(GL_TEXTURE_2D);
    glColor3f(1, 1, 1);
    /* More than the vertex store holds, once they are split. */
    glBegin(GL_QUADS);
    for (int i = 0; i < 900; i++)
        send_glyph(2 * (i % 4), 3 + 5 * (i % 100), 3 + 7 * (i / 100), i % 3 == 0);
    send_glyph(1, 601, 401, false);
    glEnd();

    /* Translucent fills that touch, each in a viewport of its own. */
    glDisable(GL_TEXTURE_2D);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ZERO, GL_SRC_ALPHA);
    glColor4ub(0, 0, 0, 51);
    for (int x = 101; x < 301; x += 5) {
        glViewport(x, 203, 5, 7);
        glRecti(0, 0, 1, 1);
    }
    pop_matrices();
    show(&window);

    const struct color shaded = {ink.red / 5, ink.green / 5, ink.blue / 5, 255};
    int strays = 0;
    for (int y = picture_area.top; y < picture_area.bottom; y++) {
        for (int x = picture_area.left; x < picture_area.right; x++) {
            const bool is_filled =
                x >= screen_x(101) && x < screen_x(301) && y >= screen_y(203) && y < screen_y(210);
            const struct color found = screen_at(x, y);
            strays += color_distance(found, is_filled ? shaded : ink) > 1 &&
                      color_distance(found, other) > 1;
        }
    }
    CHECK_EQUAL(strays, 0);
    const RECT last = bounds_on_screen(other);
    CHECK(abs(last.left - screen_x(601)) <= 1 && abs(last.bottom - screen_y(405)) <= 1);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE_WITH(the_interface_has_no_seams_and_no_glyph_bleeds, "KOTORGL_PROFILE=kotor")
{
    check_interface(0);
}

MANUAL_CASE(an_anti_aliased_interface_has_no_seams_and_no_glyph_bleeds)
{
    check_interface(4);
}

MANUAL_CASE(a_wide_mode_is_not_widened_again)
{
    window = open_virtual_window(768, 512, 0);
    clear_to(black);
    const SIZE told = open_camera();
    CHECK_EQUAL(told.cx, 768);
    draw_world(told);
    pop_matrices();
    CHECK_SHOWN(false);
}
