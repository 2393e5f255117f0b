/* The rules of wglBindTexImageARB and wglReleaseTexImageARB. */
#include <string.h>

#include "offscreen.h"

static const struct color green = {20, 200, 40, 90};

CASE(bad_binds_and_releases_are_refused)
{
    static const int missing[] = {WGL_BACK_LEFT_ARB, WGL_FRONT_RIGHT_ARB, WGL_AUX0_ARB, GL_FRONT,
                                  0};
    struct window window = open_window();
    struct offscreen offscreen = offscreen_open(), plain = offscreen_open_with(NULL, NULL);

    offscreen_paint(&offscreen, &window, 1);
    GLuint first = make_empty_texture(GL_TEXTURE_2D);
    for (size_t i = 0; i < COUNT_OF(missing); i++) {
        CHECK_REFUSED(wglBindTexImageARB(offscreen.handle, missing[i]), ERROR_INVALID_DATA);
        CHECK_REFUSED(wglReleaseTexImageARB(offscreen.handle, missing[i]), ERROR_INVALID_DATA);
    }
    CHECK_REFUSED(wglBindTexImageARB(plain.handle, WGL_FRONT_LEFT_ARB), ERROR_INVALID_OPERATION);
    CHECK_REFUSED(wglReleaseTexImageARB(plain.handle, WGL_FRONT_LEFT_ARB), ERROR_INVALID_OPERATION);

    release_front(&offscreen);
    /* The program's error waits through the layer's own calls. */
    glLineWidth(-1);
    bind_front(&offscreen);
    CHECK_ERROR(GL_INVALID_VALUE);
    make_texture(GL_TEXTURE_2D, green);
    CHECK_REFUSED(wglBindTexImageARB(offscreen.handle, WGL_FRONT_LEFT_ARB),
                  ERROR_INVALID_OPERATION);
    CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH), 1);
    glBindTexture(GL_TEXTURE_2D, first);
    CHECK_SAMPLED(1);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(pbuffer_calls_with_no_context_do_no_harm)
{
    struct window window = open_window();
    struct offscreen kept = offscreen_open(), destroyed = offscreen_open();

    offscreen_paint(&kept, &window, 1);
    offscreen_paint(&destroyed, &window, 2);
    make_texture(GL_TEXTURE_2D, green);
    REQUIRE(wglMakeCurrent(NULL, NULL));
    bind_front(&kept);
    bind_front(&destroyed);
    release_front(&destroyed);
    CHECK(wglSetPbufferAttribARB(destroyed.handle, ATTRIBUTES(WGL_MIPMAP_LEVEL_ARB, 0)));
    CHECK(SwapBuffers(destroyed.dc));
    offscreen_close(&destroyed);
    CHECK(wglCreatePbufferARB(window.dc, offscreen_format(window.dc, NULL), 8, 8, NULL));

    return_to_window(&window);
    draw_texture(GL_TEXTURE_2D);
    CHECK_COLOR(read_pixel(5, 5), green, 1);
    make_empty_texture(GL_TEXTURE_2D);
    bind_front(&kept);
    CHECK_SAMPLED(1);
    CHECK_ERROR(GL_NO_ERROR);
}

/* Only a buffer that is not bound can be bound to a new texture. */
static bool is_bound(const struct offscreen *offscreen)
{
    GLuint before = get_integer(GL_TEXTURE_BINDING_2D), other = make_empty_texture(GL_TEXTURE_2D);
    bool refused = !wglBindTexImageARB(offscreen->handle, WGL_FRONT_LEFT_ARB);

    glDeleteTextures(1, &other);
    glBindTexture(GL_TEXTURE_2D, before);
    return refused;
}

CASE(new_images_and_deletion_release_a_pbuffer)
{
    struct window window = open_window();
    struct offscreen offscreen = offscreen_open(), other = offscreen_open();

    offscreen_paint(&offscreen, &window, 1);
    GLuint texture = make_empty_texture(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 2, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &green);
    bind_front(&offscreen);
    CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 2, GL_TEXTURE_WIDTH), 0);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &green);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 1, 1, 0, 0, 1, 1);
    CHECK(is_bound(&offscreen));
    CHECK_SAMPLED(1);
    CHECK_COLOR(read_pixel(0, 0), green, 1);

    glTexImage2D(GL_TEXTURE_2D, 1, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &green);
    CHECK(!is_bound(&offscreen));
    CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH), 0);
    CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 1, GL_TEXTURE_WIDTH), 1);
    CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 2, GL_TEXTURE_WIDTH), 0);

    bind_front(&offscreen);
    paint_quarters(2);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, WINDOW_WIDTH, WINDOW_HEIGHT, 0);
    CHECK(!is_bound(&offscreen));
    CHECK_SAMPLED(2);

    bind_front(&offscreen);
    bind_front(&other);
    CHECK(!is_bound(&offscreen) && is_bound(&other));

    /* Even if the attribute stack still refers to the texture. */
    bind_front(&offscreen);
    glPushAttrib(GL_TEXTURE_BIT);
    glDeleteTextures(1, &texture);
    CHECK(!is_bound(&offscreen));
    glPopAttrib();

    offscreen_enter(&offscreen);
    CHECK_PAINTED(1);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_released_texture_keeps_its_image)
{
    struct window window = open_window();
    struct offscreen offscreen = offscreen_open();
    GLuint textures[4] = {0};

    /* The first is texture 0. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    offscreen_enter(&offscreen);
    for (size_t i = 0; i < COUNT_OF(textures); i++) {
        paint_quarters(i);
        if (i)
            textures[i] = make_empty_texture(GL_TEXTURE_2D);
        bind_front(&offscreen);
        release_front(&offscreen);
    }
    /* None of this may reach the copy, or be changed by it. */
    glPixelTransferf(GL_RED_SCALE, 0);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    clear_to(green);
    CHECK(get_integer(GL_RED_SCALE) == 0 && glIsEnabled(GL_SCISSOR_TEST));
    glPixelTransferf(GL_RED_SCALE, 1);
    glDisable(GL_SCISSOR_TEST);

    for (size_t i = COUNT_OF(textures); i--;) {
        glBindTexture(GL_TEXTURE_2D, textures[i]);
        CHECK_SAMPLED(i);
    }

    /* Nor does a change to a released texture reach the pbuffer. */
    glBindTexture(GL_TEXTURE_2D, textures[1]);
    bind_front(&offscreen);
    release_front(&offscreen);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &green);
    CHECK_COLOR(read_pixel(0, 0), quarter_color(0, 0), 1);
    return_to_window(&window);
    offscreen_close(&offscreen);
    CHECK_SAMPLED(0);
    CHECK_COLOR(read_pixel(0, 0), green, 1);
    CHECK_ERROR(GL_NO_ERROR);
}

static GLint texture_parameter(GLenum name)
{
    GLint value = -1;
    glGetTexParameteriv(GL_TEXTURE_2D, name, &value);
    return value;
}

static void check_parameters(GLint wrap_s, GLint wrap_t)
{
    CHECK_EQUAL(texture_parameter(GL_TEXTURE_WRAP_S), wrap_s);
    CHECK_EQUAL(texture_parameter(GL_TEXTURE_WRAP_T), wrap_t);
    CHECK_EQUAL(texture_parameter(GL_TEXTURE_MIN_FILTER), GL_NEAREST);
    CHECK_EQUAL(texture_parameter(GL_TEXTURE_MAX_LEVEL), 1000);
}

CASE(texture_parameters_stay_with_the_texture)
{
    static const GLfloat border[] = {0.2f, 0.4f, 0.6f, 0.8f};
    struct window window = open_window();
    struct offscreen offscreen = offscreen_open();

    offscreen_paint(&offscreen, &window, 1);
    GLuint first = make_empty_texture(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, border);
    bind_front(&offscreen);
    CHECK_EQUAL(get_integer(GL_TEXTURE_BINDING_2D), first);
    check_parameters(GL_CLAMP_TO_BORDER, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_MIRRORED_REPEAT);
    release_front(&offscreen);

    make_empty_texture(GL_TEXTURE_2D);
    bind_front(&offscreen);
    check_parameters(GL_REPEAT, GL_REPEAT);
    fill_texture(GL_TEXTURE_2D, green);
    check_parameters(GL_REPEAT, GL_REPEAT);

    glBindTexture(GL_TEXTURE_2D, first);
    check_parameters(GL_CLAMP_TO_BORDER, GL_MIRRORED_REPEAT);
    bind_front(&offscreen);
    glMatrixMode(GL_TEXTURE);
    glTranslatef(2, 0, 0);
    draw_texture(GL_TEXTURE_2D);
    CHECK_PIXEL(50, 30, 51, 102, 153, 204);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(popping_restores_texture_parameters_across_a_bind)
{
    struct window window = open_window();
    struct offscreen offscreen = offscreen_open();

    offscreen_paint(&offscreen, &window, 1);
    make_empty_texture(GL_TEXTURE_2D);
    glPushAttrib(GL_TEXTURE_BIT);
    bind_front(&offscreen);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);
    glPopAttrib();
    check_parameters(GL_REPEAT, GL_REPEAT);
    CHECK(is_bound(&offscreen));
    CHECK_SAMPLED(1);
    release_front(&offscreen);
    offscreen_paint(&offscreen, &window, 2);

    bind_front(&offscreen);
    glPushAttrib(GL_TEXTURE_BIT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP);
    release_front(&offscreen);
    offscreen_paint(&offscreen, &window, 3);
    glPopAttrib();
    CHECK_SAMPLED(2);
    check_parameters(GL_REPEAT, GL_REPEAT);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(pictures_keep_their_orientation_and_alpha_over_many_binds)
{
    struct window window = open_window();
    const int format = offscreen_format(window.dc, NULL);
    const struct offscreen offscreens[] = {
        offscreen_open(), offscreen_open_format(format, 128, 64, ATTRIBUTES(RGBA_2D))};

    make_empty_texture(GL_TEXTURE_2D);
    for (int picture = 0; picture < 200; picture++) {
        const struct offscreen *offscreen = &offscreens[picture / 4 % 2];
        offscreen_paint(offscreen, &window, picture);
        bind_front(offscreen);
        CHECK_SAMPLED(picture);
        CHECK_EQUAL(level_parameter(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT), offscreen->height);
        release_front(offscreen);
    }
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(all_256_steps_of_each_channel_pass_through_a_pbuffer)
{
    struct color ramp[256], result[256];
    struct window window = open_window_of(256, 4, 0);
    struct offscreen offscreen =
        offscreen_open_format(offscreen_format(window.dc, NULL), 256, 4, ATTRIBUTES(RGBA_2D));

    for (int i = 0; i < 256; i++)
        ramp[i] = (struct color){i, 255 - i, i + 85, i + 170};
    glWindowPos2i(0, 0);
    glDrawPixels(256, 1, GL_RGBA, GL_UNSIGNED_BYTE, ramp);
    make_empty_texture(GL_TEXTURE_2D);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, 256, 1, 0);
    offscreen_enter(&offscreen);
    draw_texture(GL_TEXTURE_2D);

    return_to_window(&window);
    clear_to(green);
    bind_front(&offscreen);
    draw_texture(GL_TEXTURE_2D);
    glReadPixels(0, 2, 256, 1, GL_RGBA, GL_UNSIGNED_BYTE, result);
    CHECK(!memcmp(result, ramp, sizeof ramp));
    CHECK_ERROR(GL_NO_ERROR);
}
