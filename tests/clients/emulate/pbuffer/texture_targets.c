/* Pbuffers as RGB, 1D, cube and mipmapped textures. */
#include "offscreen.h"

enum { CUBE_SIDE = 8, CUBE_LEVELS = 4 };

CASE(an_rgb_texture_ignores_the_pbuffers_alpha)
{
    const int *rgb = ATTRIBUTES(WGL_TEXTURE_FORMAT_ARB, WGL_TEXTURE_RGB_ARB, WGL_TEXTURE_TARGET_ARB,
                                WGL_TEXTURE_2D_ARB);
    struct window window = open_window();
    struct offscreen with_alpha = offscreen_open_with(NULL, rgb);
    struct offscreen without = offscreen_open_with(ATTRIBUTES(WGL_ALPHA_BITS_ARB, 0), rgb);

    make_empty_texture(GL_TEXTURE_2D);
    for (int picture = 1; picture <= 4; picture++) {
        const struct offscreen *offscreen = picture <= 2 ? &without : &with_alpha;
        offscreen_paint(offscreen, &window, picture);
        if (picture > 1)
            CHECK_SAMPLED_OPAQUE(picture - 1);
        bind_front(offscreen);
        CHECK_SAMPLED_OPAQUE(picture);
        CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 0, GL_TEXTURE_ALPHA_SIZE), 0);
        release_front(offscreen);
    }
    offscreen_enter(&with_alpha);
    CHECK_PAINTED(4);
    CHECK_ERROR(GL_NO_ERROR);
}

static void check_1d_texture(struct color left, struct color right)
{
    draw_texture(GL_TEXTURE_1D);
    CHECK_COLOR(read_pixel(10, 50), left, 1);
    CHECK_COLOR(read_pixel(90, 50), right, 1);
}

CASE(a_pbuffer_is_a_1d_texture_on_the_active_unit)
{
    const struct color left = quarter_color(1, 0), white = {255, 255, 255, 255};
    struct window window = open_window();
    struct offscreen line = offscreen_open_format(offscreen_format(window.dc, NULL), 24, 1,
                                                  ATTRIBUTES(RGBA_TEXTURE(WGL_TEXTURE_1D_ARB)));
    offscreen_enter(&line);
    clear_to(left);
    draw_rectangle(0, -1, 1, 1);
    return_to_window(&window);

    glActiveTexture(GL_TEXTURE2);
    GLuint texture = make_empty_texture(GL_TEXTURE_1D);
    bind_front(&line);
    CHECK_EQUAL(get_integer(GL_ACTIVE_TEXTURE), GL_TEXTURE2);
    CHECK_EQUAL(level_parameter(GL_TEXTURE_1D, 0, GL_TEXTURE_WIDTH), 24);
    CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH), 0);
    glActiveTexture(GL_TEXTURE0);
    CHECK_EQUAL(level_parameter(GL_TEXTURE_1D, 0, GL_TEXTURE_WIDTH), 0);

    glBindTexture(GL_TEXTURE_1D, texture);
    check_1d_texture(left, white);
    release_front(&line);
    offscreen_paint(&line, &window, 2);
    check_1d_texture(left, white);
    CHECK_ERROR(GL_NO_ERROR);
}

static void select_image(const struct offscreen *offscreen, int face, int level)
{
    CHECK(wglSetPbufferAttribARB(offscreen->handle,
                                 ATTRIBUTES(WGL_MIPMAP_LEVEL_ARB, level, WGL_CUBE_MAP_FACE_ARB,
                                            WGL_TEXTURE_CUBE_MAP_POSITIVE_X_ARB + face)));
}

static void check_cube_texture(int levels)
{
    glEnable(GL_TEXTURE_CUBE_MAP);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAX_LEVEL, levels - 1);
    for (int level = 0; level < levels; level++) {
        glTexParameterf(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_LOD, level);
        for (int face = 0; face < 6; face++) {
            GLfloat direction[3] = {0};
            direction[face / 2] = face % 2 ? -1 : 1;
            glTexCoord3fv(direction);
            glRectf(-1, -1, 1, 1);
            CHECK_COLOR(read_pixel(5, 5), quarter_color(face, level), 1);
        }
    }
    glDisable(GL_TEXTURE_CUBE_MAP);
}

static void check_cube(const struct window *window, const int *wishes, int levels,
                       bool with_own_context)
{
    struct offscreen cube = offscreen_open_format(
        offscreen_format(window->dc, wishes), CUBE_SIDE, CUBE_SIDE,
        ATTRIBUTES(RGBA_TEXTURE(WGL_TEXTURE_CUBE_MAP_ARB), WGL_MIPMAP_TEXTURE_ARB, levels > 1));

    offscreen_enter_with(&cube, with_own_context ? wglCreateContext(cube.dc) : window->context);
    for (int image = 0; image < 6 * levels; image++) {
        select_image(&cube, image % 6, image / 6);
        clear_to(quarter_color(image % 6, image / 6));
    }
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    CHECK_EQUAL(viewport[2], CUBE_SIDE);
    select_image(&cube, 3, levels / 2);
    CHECK_COLOR(read_pixel(1, 1), quarter_color(3, levels / 2), 1);

    return_to_window(window);
    make_empty_texture(GL_TEXTURE_CUBE_MAP);
    bind_front(&cube);
    check_cube_texture(levels);
    release_front(&cube);

    select_image(&cube, 4, 0);
    offscreen_enter(&cube);
    CHECK_COLOR(read_pixel(7, 7), quarter_color(4, 0), 1);
    offscreen_paint(&cube, window, 9);
    check_cube_texture(levels);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(each_face_and_level_of_a_cube_is_drawn_apart)
{
    struct window window = open_window();
    check_cube(&window, ATTRIBUTES(DEPTH_AND_STENCIL), CUBE_LEVELS, false);
    check_cube(&window, NULL, CUBE_LEVELS, true);
    check_cube(&window, NULL, 1, false);
}

CASE(each_face_and_level_of_a_multisampled_cube_is_drawn_apart)
{
    struct window window = open_window();
    check_cube(&window, ATTRIBUTES(DEPTH_AND_STENCIL, WGL_SAMPLES_ARB, 4), CUBE_LEVELS, false);
    check_cube(&window, ATTRIBUTES(WGL_SAMPLES_ARB, 4), CUBE_LEVELS, true);
    check_cube(&window, ATTRIBUTES(WGL_SAMPLES_ARB, 4), 1, false);
}

static struct offscreen open_mipmapped(const struct window *window, int texture_format)
{
    return offscreen_open_format(offscreen_format(window->dc, NULL), 32, 16,
                                 ATTRIBUTES(WGL_TEXTURE_FORMAT_ARB, texture_format,
                                            WGL_TEXTURE_TARGET_ARB, WGL_TEXTURE_2D_ARB,
                                            WGL_MIPMAP_TEXTURE_ARB, 1));
}

static void paint_level(const struct offscreen *offscreen, const struct window *window, int level,
                        int picture)
{
    struct offscreen image = *offscreen;

    image.width >>= level;
    image.height >>= level;
    select_image(offscreen, 0, level);
    offscreen_paint(&image, window, picture);
}

static void check_generated_mipmaps(const struct window *window, int texture_format)
{
    struct offscreen offscreen = open_mipmapped(window, texture_format);

    paint_level(&offscreen, window, 2, 2);
    paint_level(&offscreen, window, 0, 1);
    make_empty_texture(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_LOD, 2);
    for (int generate = 0; generate <= 1; generate++) {
        glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, generate);
        bind_front(&offscreen);
        CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 5, GL_TEXTURE_WIDTH), 1);
        if (texture_format == WGL_TEXTURE_RGB_ARB)
            CHECK_SAMPLED_OPAQUE(generate ? 1 : 2);
        else
            CHECK_SAMPLED(generate ? 1 : 2);
        release_front(&offscreen);
    }
}

CASE(mipmaps_are_generated_only_if_texture_and_pbuffer_both_ask)
{
    struct window window = open_window();
    check_generated_mipmaps(&window, WGL_TEXTURE_RGBA_ARB);
    check_generated_mipmaps(&window, WGL_TEXTURE_RGB_ARB);

    struct offscreen flat = offscreen_open();
    bind_front(&flat);
    CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 1, GL_TEXTURE_WIDTH), 0);
    release_front(&flat);
    offscreen_paint(&flat, &window, 3);
    CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 1, GL_TEXTURE_WIDTH), 0);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_textures_level_range_does_not_limit_its_pbuffer)
{
    struct window window = open_window();
    struct offscreen offscreen = open_mipmapped(&window, WGL_TEXTURE_RGBA_ARB);

    make_empty_texture(GL_TEXTURE_2D);
    for (int picture = 0; picture < 6; picture++) {
        int level = picture * 2 % 3;
        paint_level(&offscreen, &window, level, picture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, level);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level);
        bind_front(&offscreen);
        CHECK_SAMPLED(picture);
        release_front(&offscreen);
    }
    /* This range is empty, so the texture is incomplete. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    paint_level(&offscreen, &window, 2, 7);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, 2);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 2);
    CHECK_SAMPLED(4);
    bind_front(&offscreen);
    CHECK_SAMPLED(7);
    CHECK_ERROR(GL_NO_ERROR);
}
