/* Reading from an anti-aliased window. tests/wine also runs these over mocks of Proton's window.
 */
#include <math.h>
#include <stdio.h>

#include "small_frame.h"

static int samples_of_format_for(HDC dc, int samples)
{
    static const int name = WGL_SAMPLES_ARB;
    const int wishes[] = {WGL_DRAW_TO_WINDOW_ARB, 1, WGL_SAMPLES_ARB, samples, 0};
    int format = 0, found = 0;
    UINT count = 0;

    if (wglChoosePixelFormatARB(dc, wishes, NULL, 1, &format, &count) && count)
        wglGetPixelFormatAttribivARB(dc, format, 0, 1, &name, &found);
    return found;
}

static void at_every_sample_count(void (*check)(const struct window *))
{
    struct window probe = open_window_of(1, 1, 0);
    int samples = samples_of_format_for(probe.dc, 2);

    REQUIRE(samples >= 2);
    for (; samples; samples = samples_of_format_for(probe.dc, samples + 1)) {
        struct window window = open_window_of(WINDOW_WIDTH, WINDOW_HEIGHT, samples);
        printf("%d samples\n", samples);
        CHECK_EQUAL(get_integer(GL_SAMPLES), samples);
        CHECK_EQUAL(get_integer(GL_ALPHA_BITS), 8);
        CHECK_EQUAL(get_integer(GL_STENCIL_BITS), 8);
        check(&window);
        CHECK_ERROR(GL_NO_ERROR);
    }
}

MANUAL_CASE(four_samples_are_offered)
{
    struct window probe = open_window();

    CHECK(has_word(wglGetExtensionsStringARB(probe.dc), "WGL_ARB_multisample"));
    REQUIRE(samples_of_format_for(probe.dc, 4) == 4);
    open_window_of(WINDOW_WIDTH, WINDOW_HEIGHT, 4);
    CHECK_EQUAL(get_integer(GL_SAMPLES), 4);
}

static void check_copy_by_drawing_it(const struct window *window)
{
    clear_to((struct color){0});
    draw_screen_copy(window);
    CHECK_PICTURE(window, READ_BACK);
    CHECK_ERROR(GL_NO_ERROR);
}

static void copy_into_2d_textures(const struct window *window)
{
    static const SIZE sizes[] = {{WINDOW_WIDTH, WINDOW_HEIGHT}, {128, 64}, {512, 256}};

    make_texture(GL_TEXTURE_2D, (struct color){0});
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        paint_picture(window);
        glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, sizes[i].cx, sizes[i].cy, 0);
        check_copy_by_drawing_it(window);

        clear_to((struct color){0});
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, sizes[i].cx, sizes[i].cy);
        paint_picture(window);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, sizes[i].cx, sizes[i].cy);
        check_copy_by_drawing_it(window);
    }
}

static void check_only_texel(GLenum target, int quarter)
{
    struct color texel = {0};
    glGetTexImage(target, 0, GL_RGBA, GL_UNSIGNED_BYTE, &texel);
    CHECK_COLOR(texel, quarter_colors[quarter], 0);
}

static void copy_into_other_targets(const struct window *window)
{
    paint_picture(window);
    make_texture(GL_TEXTURE_1D, (struct color){0});
    glCopyTexImage1D(GL_TEXTURE_1D, 0, GL_RGBA8, 90, 5, 1, 0);
    check_only_texel(GL_TEXTURE_1D, 1);
    glCopyTexSubImage1D(GL_TEXTURE_1D, 0, 0, 5, 50, 1);
    check_only_texel(GL_TEXTURE_1D, 2);

    make_texture(GL_TEXTURE_3D, (struct color){0});
    glCopyTexSubImage3D(GL_TEXTURE_3D, 0, 0, 0, 0, 90, 50, 1, 1);
    check_only_texel(GL_TEXTURE_3D, 3);

    make_texture(GL_TEXTURE_CUBE_MAP, (struct color){0});
    glCopyTexSubImage2D(GL_TEXTURE_CUBE_MAP_NEGATIVE_Y, 0, 0, 0, 5, 5, 1, 1);
    check_only_texel(GL_TEXTURE_CUBE_MAP_NEGATIVE_Y, 0);
}

static float depth_at(int x, int y)
{
    float depth = -1;
    glReadPixels(x, y, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    return depth;
}

static int stencil_at(int x, int y)
{
    GLubyte stencil = 99;
    glReadPixels(x, y, 1, 1, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, &stencil);
    return stencil;
}

static bool is_depth_of_quarter(float depth, int quarter)
{
    return fabsf(depth - (quarter + 1) / 8.0f) < 1e-4f;
}

static void read_depth_and_stencil(const struct window *window)
{
    float texel = -1;

    paint_picture(window);
    CHECK_PICTURE(window, READ_BACK);
    for (int i = 0; i < 4; i++) {
        CHECK(is_depth_of_quarter(depth_at(i & 1 ? 90 : 5, i & 2 ? 50 : 5), i));
        CHECK_EQUAL(stencil_at(i & 1 ? 90 : 5, i & 2 ? 50 : 5), i + 1);
    }
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, 90, 5, 1, 1, 0);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, GL_FLOAT, &texel);
    CHECK(is_depth_of_quarter(texel, 1));
    paint_picture(window);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 5, 50, 1, 1);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT, GL_FLOAT, &texel);
    CHECK(is_depth_of_quarter(texel, 2));
}

static void copy_pixels(const struct window *window)
{
    paint_picture(window);
    glWindowPos2i(0, 0);
    glCopyPixels(80, 40, 10, 10, GL_COLOR);
    /* The second copy reads what the first one wrote. */
    glWindowPos2i(60, 0);
    glCopyPixels(0, 0, 10, 10, GL_COLOR);
    CHECK_COLOR(read_pixel(65, 5), quarter_colors[3], 0);
    CHECK_COLOR(read_pixel(75, 5), quarter_colors[1], 0);

    glCopyPixels(0, 40, 10, 10, GL_STENCIL);
    CHECK_EQUAL(stencil_at(65, 5), 3);
    glEnable(GL_DEPTH_TEST);
    glCopyPixels(0, 0, 10, 10, GL_DEPTH);
    glDisable(GL_DEPTH_TEST);
    CHECK(is_depth_of_quarter(depth_at(65, 5), 0));
}

/* The edge runs through the middle of column 50. The scissor box must not limit the resolve. */
static void read_a_smooth_edge(void)
{
    clear_to((struct color){0, 0, 0, 0});
    draw_rectangle(-1, -1, 1.0f / WINDOW_WIDTH, 1);
    glScissor(0, 0, 2, 2);
    glEnable(GL_SCISSOR_TEST);
    CHECK_COLOR(read_pixel(50, 30), ((struct color){128, 128, 128, 128}), 64);
    CHECK(glIsEnabled(GL_SCISSOR_TEST));
    glDisable(GL_SCISSOR_TEST);
}

static void keep_stencil_across_a_copy(const struct window *window)
{
    paint_picture(window);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, 128, 64, 0);
    clear_to((struct color){9, 8, 7, 6});
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 2, 0xff);
    draw_screen_copy(window);
    glDisable(GL_STENCIL_TEST);
    CHECK_COLOR(read_pixel(90, 5), quarter_colors[1], 0);
    CHECK_PIXEL(5, 5, 9, 8, 7, 6);
    CHECK_PIXEL(90, 50, 9, 8, 7, 6);
}

static void copy_and_read(const struct window *window)
{
    copy_into_2d_textures(window);
    copy_into_other_targets(window);
    read_depth_and_stencil(window);
    copy_pixels(window);
    read_a_smooth_edge();
    keep_stencil_across_a_copy(window);
}

CASE(copies_and_read_backs_see_the_resolved_picture)
{
    at_every_sample_count(copy_and_read);
}

static void show_effect_and_ramp(const struct window *window)
{
    check_whole_frame(window);

    /* The game swaps again without a clear while it loads. */
    CHECK(SwapBuffers(window->dc));
    CHECK_PICTURE(window, ON_SCREEN | INVERTED | RAMPED);

    paint_picture(window);
    glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    glEnable(GL_SAMPLE_COVERAGE);
    glSampleCoverage(0.5f, GL_FALSE);
    CHECK(SwapBuffers(window->dc));
    CHECK_PICTURE(window, ON_SCREEN | RAMPED);
    glReadBuffer(GL_FRONT);
    CHECK_PICTURE(window, READ_BACK);
}

CASE(effects_and_brightness_work_with_anti_aliasing)
{
    at_every_sample_count(show_effect_and_ramp);
}

/* The argument says whether GL accepts the reads. */
MANUAL_CASE(multisampled_window_is_read)
{
    GLenum expected = case_arguments[0][0] == 'y' ? GL_NO_ERROR : GL_INVALID_OPERATION;

    open_window_of(1, 1, 0);
    struct window window = open_window_of(WINDOW_WIDTH, WINDOW_HEIGHT, 2);

    paint_picture(&window);
    CHECK_ERROR(GL_NO_ERROR);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, 128, 64, 0);
    CHECK_ERROR(expected);
    read_pixel(0, 0);
    CHECK_ERROR(expected);
    SwapBuffers(window.dc);
    CHECK_PICTURE(&window, ON_SCREEN);
}
