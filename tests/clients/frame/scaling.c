/* What a program sees of a virtual window, and what the screen shows. */
#include <stdlib.h>

#include "tests/clients/emulate/pbuffer/offscreen.h"
#include "virtual.h"

static const struct color teal = {20, 160, 140, 255}, plum = {150, 30, 120, 255};
static const struct color gold = {230, 180, 40, 255}, black = {0, 0, 0, 255};

static void set_color(struct color color)
{
    glColor4ubv(&color.red);
}

static void check_box(GLenum name, const GLint expected[4])
{
    GLint box[4] = {0};
    GLdouble real_box[4] = {0};

    glGetIntegerv(name, box);
    glGetDoublev(name, real_box);
    for (int i = 0; i < 4; i++)
        CHECK(box[i] == expected[i] && real_box[i] == expected[i]);
}

static void check_picture_between_bars(struct color color)
{
    CHECK_BOUNDS(color, picture_area.left, picture_area.top, picture_area.right,
                 picture_area.bottom);
    CHECK_COLOR(screen_at(picture_area.left - 1, 7), black, 0);
    CHECK_COLOR(screen_at(screen_size.cx - 1, screen_size.cy - 1), black, 0);
}

CASE_WITH(all_that_counts_in_pixels_is_translated, "KOTORGL_DISPLAY=fit")
{
    const struct window window = open_virtual_window(MODE_WIDTH, MODE_HEIGHT, 0);
    const double scale = (double)screen_size.cy / MODE_HEIGHT;

    check_box(GL_VIEWPORT, (GLint[]){0, 0, MODE_WIDTH, MODE_HEIGHT});
    check_box(GL_SCISSOR_BOX, (GLint[]){0, 0, MODE_WIDTH, MODE_HEIGHT});
    clear_to(teal);
    glLineWidth(4);
    set_color((struct color){1, 2, 250, 255});
    glBegin(GL_LINES);
    glVertex2i(300, 400);
    glVertex2i(500, 400);
    glEnd();

    glViewport(33, 21, 101, 55);
    glPushAttrib(GL_VIEWPORT_BIT | GL_LINE_BIT);
    glViewport(0, 0, 5, 5);
    glLineWidth(1);
    glRecti(0, 0, 0, 0);
    glPopAttrib();
    set_color(plum);
    glRecti(0, 0, MODE_WIDTH, MODE_HEIGHT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(201, 103, 47, 9);
    clear_to(gold);
    show(&window);

    check_picture_between_bars(teal);
    CHECK_BOUNDS(plum, screen_x(33), screen_y(21), screen_x(134), screen_y(76));
    CHECK_BOUNDS(gold, screen_x(201), screen_y(103), screen_x(248), screen_y(112));
    const RECT line = bounds_on_screen((struct color){1, 2, 250, 255});
    CHECK_EQUAL(line.bottom - line.top, 4 * scale + 0.5);
    check_box(GL_VIEWPORT, (GLint[]){33, 21, 101, 55});
    check_box(GL_SCISSOR_BOX, (GLint[]){201, 103, 47, 9});
    CHECK_EQUAL(get_integer(GL_LINE_WIDTH), 4);
    CHECK(get_integer(GL_DOUBLEBUFFER) && !get_integer(GL_DRAW_FRAMEBUFFER_BINDING));
    CHECK(get_integer(GL_STENCIL_BITS) == 8 && get_integer(GL_ALPHA_BITS) == 8);
    CHECK_ERROR(GL_NO_ERROR);
}

/* Each is one real pixel wide, so any resampling shows. */
static void draw_fine_stripes(void)
{
    const int width = picture_area.right - picture_area.left;

    clear_to(teal);
    set_color(plum);
    for (int x = 0; x < width; x += 2)
        glRectd((double)x * MODE_WIDTH / width, 0, (x + 1.0) * MODE_WIDTH / width, MODE_HEIGHT);
}

static void check_fine_stripes(void)
{
    int largest = 0;

    for (int x = picture_area.left; x < picture_area.right; x++)
        largest = max(largest, color_distance(screen_at(x, screen_size.cy - 3),
                                              (x - picture_area.left) % 2 ? teal : plum));
    CHECK_THAT(largest <= 1, "a stripe is %d steps off", largest);
}

static void draw_back(float u, float v)
{
    clear_to(gold);
    glEnable(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glColor3f(1, 1, 1);
    glBegin(GL_QUADS);
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner == 1 || corner == 2, up = corner >= 2;
        glTexCoord2f(right * u, up * v);
        glVertex2i(right * MODE_WIDTH, up * MODE_HEIGHT);
    }
    glEnd();
    glDisable(GL_TEXTURE_2D);
}

enum way_to_read { PLAINLY, IN_A_LIST, IN_A_RUNNING_LIST, BY_UNIT, BY_NAME, WAYS_TO_READ };

static void read_texels(enum way_to_read way, void *texels)
{
    const bool is_in_list = way == IN_A_LIST || way == IN_A_RUNNING_LIST;
    GLint name = 0;

    glGetIntegerv(GL_TEXTURE_BINDING_2D, &name);
    if (is_in_list) {
        glNewList(1, way == IN_A_LIST ? GL_COMPILE : GL_COMPILE_AND_EXECUTE);
        glLineWidth(1);
    }
    if (way == BY_UNIT)
        glGetMultiTexImageEXT(GL_TEXTURE0, GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    else if (way == BY_NAME)
        glGetTextureImageEXT(name, GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    else
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    if (is_in_list)
        glEndList();
}

/* The texture gives back exactly as many texels as the program made room for. */
static void check_texels(int width, int height, enum way_to_read way)
{
    struct color *texels = calloc(width * height + 1, sizeof *texels);

    CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH), width);
    CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT), height);
    read_texels(way, texels);
    CHECK(texels[50 * width + 77].blue >= plum.blue && texels[50 * width + 77].blue <= teal.blue);
    CHECK(!texels[width * height].alpha);
    free(texels);
}

/* 701 texels do not grow to a whole number on any screen here. */
static void check_screen_copies(int samples)
{
    enum { WIDTH = 701, HEIGHT = 513 };
    const struct window window = open_virtual_window(MODE_WIDTH, MODE_HEIGHT, samples);

    make_empty_texture(GL_TEXTURE_2D);
    glDisable(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, WIDTH, HEIGHT, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    for (int is_new_image = 0; is_new_image < 2; is_new_image++) {
        draw_fine_stripes();
        if (is_new_image)
            glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 0, 0, WIDTH, HEIGHT, 0);
        else
            glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, WIDTH, HEIGHT);
        draw_back((float)MODE_WIDTH / WIDTH, (float)MODE_HEIGHT / HEIGHT);
        show(&window);
        check_fine_stripes();
    }
    for (enum way_to_read way = PLAINLY; way < WAYS_TO_READ; way++) {
        draw_fine_stripes();
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, WIDTH, HEIGHT);
        check_texels(WIDTH, HEIGHT, way);
    }
    CHECK_ERROR(GL_NO_ERROR);
}

CASE_WITH(a_copy_of_the_screen_keeps_every_pixel, "KOTORGL_DISPLAY=fit")
{
    check_screen_copies(0);
}

MANUAL_CASE(a_copy_of_an_anti_aliased_screen_keeps_every_pixel)
{
    check_screen_copies(4);
}

CASE_WITH(a_pbuffer_of_the_screens_size_keeps_every_pixel, "KOTORGL_DISPLAY=fit")
{
    const struct window window = open_virtual_window(MODE_WIDTH, MODE_HEIGHT, 0);
    const struct offscreen offscreen = offscreen_open_format(
        offscreen_format(window.dc, NULL), MODE_WIDTH, MODE_HEIGHT, ATTRIBUTES(RGBA_2D));

    CHECK_EQUAL(offscreen_query(&offscreen, WGL_PBUFFER_WIDTH_ARB), MODE_WIDTH);
    offscreen_enter(&offscreen);
    draw_fine_stripes();
    set_color(gold);
    glRecti(600, 100, 604, 104);
    CHECK_COLOR(read_pixel(601, 102), gold, 1);

    wglMakeCurrent(window.dc, window.context);
    make_empty_texture(GL_TEXTURE_2D);
    bind_front(&offscreen);
    draw_back(1, 1);
    show(&window);
    check_fine_stripes();
    check_texels(MODE_WIDTH, MODE_HEIGHT, IN_A_LIST);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE_WITH(reads_come_back_at_the_size_of_the_mode, "KOTORGL_DISPLAY=fit")
{
    const struct color mean = {85, 95, 130, 255};
    GLfloat depths[2] = {0};

    open_virtual_window(MODE_WIDTH, MODE_HEIGHT, 0);
    draw_fine_stripes();
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    set_color(gold);
    glRecti(620, 460, MODE_WIDTH, MODE_HEIGHT);
    glDisable(GL_DEPTH_TEST);

    /* A single sample would be one stripe or the other, 65 steps from their mean. */
    for (int x = 0; x < 600; x += 37)
        CHECK_COLOR(read_pixel(x, 200), mean, 32);
    CHECK_COLOR(read_pixel(MODE_WIDTH - 1, MODE_HEIGHT - 1), gold, 1);
    CHECK_COLOR(read_pixel(621, 461), gold, 1);
    CHECK_COLOR(read_pixel(618, 461), mean, 32);
    glReadPixels(621, 461, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depths[0]);
    glReadPixels(618, 461, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depths[1]);
    CHECK(depths[0] > 0.499f && depths[0] < 0.501f && depths[1] == 1);

    /* A copy of a part counts in the same pixels. */
    make_empty_texture(GL_TEXTURE_2D);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 624, 464, 8, 8, 0);
    draw_back(1, 1);
    CHECK_COLOR(read_pixel(300, 200), gold, 1);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE_WITH(the_ramp_applies_once_and_leaves_the_bars_black, "KOTORGL_DISPLAY=fit")
{
    const struct window window = open_virtual_window(MODE_WIDTH, MODE_HEIGHT, 0);
    WORD ramp[3][256];

    for (int i = 0; i < 3 * 256; i++)
        ramp[i / 256][i % 256] = (40 + i % 256 / 2) * 257;
    REQUIRE(SetDeviceGammaRamp(window.dc, ramp));
    clear_to(teal);
    SwapBuffers(window.dc);
    show(&window);
    check_picture_between_bars((struct color){50, 120, 110, 255});
    CHECK_COLOR(read_pixel(5, 5), teal, 0);
}

CASE_WITH(at_the_desktops_own_size_nothing_stands_in_for_the_window, "KOTORGL_DISPLAY=fit")
{
    const struct window window =
        open_virtual_window(GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN), 0);

    clear_to(plum);
    show(&window);
    CHECK_BOUNDS(plum, 0, 0, screen_size.cx, screen_size.cy);
    CHECK_EQUAL(count_log_lines("display: "), 1);
    CHECK_EQUAL(count_log_lines("the picture: "), 0);
}
