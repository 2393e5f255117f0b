/* Drawing to pbuffers with the window's context. */
#include "offscreen.h"

CASE(pbuffers_of_any_size_keep_their_own_pixels)
{
    static const SIZE sizes[] = {{2, 2}, {6, 250}, {333, 78}, {1280, 800}};
    struct window window = open_window();
    struct offscreen offscreens[COUNT_OF(sizes)];
    const int format = offscreen_format(window.dc, NULL);

    paint_quarters(9);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        offscreens[i] = offscreen_open_format(format, sizes[i].cx, sizes[i].cy, NULL);
        offscreen_enter(&offscreens[i]);
        paint_quarters(i);
    }
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        offscreen_enter(&offscreens[i]);
        CHECK_PAINTED(i);
        CHECK_COLOR(read_pixel(sizes[i].cx - 1, sizes[i].cy - 1), quarter_color(i, 3), 1);
    }
    return_to_window(&window);
    CHECK_PAINTED(9);
    CHECK_ERROR(GL_NO_ERROR);
}

/* Depth 0.25 on the left half and stencil 5 on the lower half. */
static void mark_depth_and_stencil(void)
{
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthRange(0.25, 0.25);
    draw_rectangle(-1, -1, 0, 1);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 5, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    draw_rectangle(-1, -1, 1, 0);
    glDisable(GL_STENCIL_TEST);
}

static void check_depth_and_stencil(const int *wishes)
{
    struct window window = open_window();
    struct offscreen offscreen = offscreen_open_with(wishes, ATTRIBUTES(RGBA_2D));

    offscreen_enter(&offscreen);
    mark_depth_and_stencil();
    return_to_window(&window);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    make_empty_texture(GL_TEXTURE_2D);
    bind_front(&offscreen);
    release_front(&offscreen);

    GLfloat depth = 0;
    GLubyte stencil = 0;
    offscreen_enter(&offscreen);
    glReadPixels(3, 3, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    glReadPixels(3, 3, 1, 1, GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, &stencil);
    CHECK(depth > 0.249f && depth < 0.251f);
    CHECK_EQUAL(stencil, 5);

    clear_to((struct color){1, 2, 200, 4});
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_STENCIL_TEST);
    glDepthRange(0.5, 0.5);
    glStencilFunc(GL_EQUAL, 5, 0xff);
    paint_quarters(1);
    CHECK_COLOR(read_pixel(40, 3), quarter_color(1, 1), 1);
    CHECK_PIXEL(3, 3, 1, 2, 200, 4);
    CHECK_PIXEL(40, 20, 1, 2, 200, 4);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_pbuffer_has_its_own_depth_and_stencil)
{
    check_depth_and_stencil(ATTRIBUTES(DEPTH_AND_STENCIL));
}

CASE(a_multisampled_pbuffer_has_its_own_depth_and_stencil)
{
    check_depth_and_stencil(ATTRIBUTES(DEPTH_AND_STENCIL, WGL_SAMPLES_ARB, 4));
}

static void check_both_buffers(int front, int back)
{
    glReadBuffer(GL_FRONT);
    CHECK_PAINTED(front);
    glReadBuffer(GL_BACK);
    CHECK_PAINTED(back);
}

static void check_double_buffering(const int *wishes)
{
    struct window window = open_window();
    struct offscreen offscreen = offscreen_open_with(wishes, ATTRIBUTES(RGBA_2D));

    offscreen_enter(&offscreen);
    glDrawBuffer(GL_FRONT_AND_BACK);
    paint_quarters(1);
    check_both_buffers(1, 1);
    glDrawBuffer(GL_BACK);
    paint_quarters(2);
    check_both_buffers(1, 2);
    CHECK(SwapBuffers(offscreen.dc));
    paint_quarters(3);
    check_both_buffers(2, 3);

    return_to_window(&window);
    CHECK(SwapBuffers(offscreen.dc));
    offscreen_paint(&offscreen, &window, 4);
    GLuint front = make_empty_texture(GL_TEXTURE_2D);
    bind_front(&offscreen);
    make_empty_texture(GL_TEXTURE_2D);
    CHECK(wglBindTexImageARB(offscreen.handle, WGL_BACK_LEFT_ARB));
    CHECK_SAMPLED(4);
    glBindTexture(GL_TEXTURE_2D, front);
    CHECK_SAMPLED(3);

    /* A swap does nothing while either buffer is bound. */
    release_front(&offscreen);
    CHECK(SwapBuffers(offscreen.dc));
    CHECK(wglReleaseTexImageARB(offscreen.handle, WGL_BACK_LEFT_ARB));
    offscreen_enter(&offscreen);
    check_both_buffers(3, 4);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_double_buffered_pbuffer_swaps)
{
    check_double_buffering(ATTRIBUTES(WGL_DOUBLE_BUFFER_ARB, 1));
}

CASE(a_multisampled_pbuffer_swaps_and_is_resolved_for_every_read)
{
    check_double_buffering(ATTRIBUTES(WGL_DOUBLE_BUFFER_ARB, 1, WGL_SAMPLES_ARB, 4));
    CHECK_EQUAL(get_integer(GL_SAMPLES), 4);

    /* An edge through the middle of a pixel covers two of its four samples. */
    clear_to((struct color){0, 0, 0, 0});
    draw_rectangle(-1, -1, 1.0f / OFFSCREEN_WIDTH, 1);
    CHECK_PIXEL(OFFSCREEN_WIDTH / 2, 5, 128, 128, 128, 128);

    paint_quarters(5);
    make_empty_texture(GL_TEXTURE_2D);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 0, 0, OFFSCREEN_WIDTH, OFFSCREEN_HEIGHT, 0);
    paint_quarters(6);
    CHECK_SAMPLED(5);
    CHECK_ERROR(GL_NO_ERROR);
}

static void copy_between(HDC from, HDC to, HGLRC context)
{
    REQUIRE(wglMakeContextCurrentARB(to, from, context));
    CHECK(wglGetCurrentDC() == to && wglGetCurrentReadDCARB() == from);
    glWindowPos2i(0, 0);
    glCopyPixels(0, 0, OFFSCREEN_WIDTH, OFFSCREEN_HEIGHT, GL_COLOR);
}

CASE(the_read_and_draw_dcs_may_differ)
{
    struct window window = open_window();
    struct offscreen first = offscreen_open(), second = offscreen_open();

    glViewport(0, 0, OFFSCREEN_WIDTH, OFFSCREEN_HEIGHT);
    paint_quarters(1);
    copy_between(window.dc, first.dc, window.context);
    copy_between(first.dc, second.dc, window.context);

    REQUIRE(wglMakeContextCurrentARB(window.dc, second.dc, window.context));
    paint_quarters(2);
    CHECK_PAINTED(1);
    REQUIRE(wglMakeContextCurrentARB(first.dc, window.dc, window.context));
    paint_quarters(3);
    CHECK_PAINTED(2);

    copy_between(first.dc, window.dc, window.context);
    REQUIRE(wglMakeCurrent(window.dc, window.context));
    CHECK(wglGetCurrentReadDCARB() == window.dc);
    CHECK_PAINTED(3);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(attributes_are_pushed_and_popped_across_switches)
{
    struct window window = open_window();
    struct offscreen offscreen = offscreen_open_with(ATTRIBUTES(WGL_DOUBLE_BUFFER_ARB, 1), NULL);

    glPushAttrib(GL_ALL_ATTRIB_BITS);
    offscreen_enter(&offscreen);
    glDrawBuffer(GL_FRONT);
    glReadBuffer(GL_FRONT);
    paint_quarters(1);
    glPushAttrib(GL_COLOR_BUFFER_BIT | GL_PIXEL_MODE_BIT);
    glDrawBuffer(GL_NONE);
    return_to_window(&window);
    glPopAttrib();
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), GL_FRONT);

    offscreen_enter(&offscreen);
    CHECK_PAINTED(1);
    glPopAttrib();
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), GL_BACK);
    CHECK_EQUAL(get_integer(GL_READ_BUFFER), GL_BACK);
    offscreen_enter(&offscreen);
    paint_quarters(2);
    check_both_buffers(1, 2);

    return_to_window(&window);
    paint_quarters(3);
    CHECK_PAINTED(3);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_display_list_draws_where_it_is_called)
{
    struct window window = open_window();
    struct offscreen offscreen =
        offscreen_open_with(ATTRIBUTES(WGL_DOUBLE_BUFFER_ARB, 1), ATTRIBUTES(RGBA_2D));
    GLuint both = glGenLists(2), sampling = both + 1;

    glNewList(both, GL_COMPILE);
    glDrawBuffer(GL_FRONT);
    paint_quarters(1);
    glDrawBuffer(GL_BACK);
    paint_quarters(2);
    glEndList();

    offscreen_paint(&offscreen, &window, 3);
    GLuint texture = make_empty_texture(GL_TEXTURE_2D);
    /* WGL calls are not compiled: these two take effect at once, and only once. */
    glNewList(sampling, GL_COMPILE);
    CHECK(wglBindTexImageARB(offscreen.handle, WGL_BACK_LEFT_ARB));
    glBindTexture(GL_TEXTURE_2D, texture);
    draw_texture(GL_TEXTURE_2D);
    CHECK(wglReleaseTexImageARB(offscreen.handle, WGL_BACK_LEFT_ARB));
    glEndList();

    offscreen_enter(&offscreen);
    glCallList(both);
    check_both_buffers(1, 2);
    return_to_window(&window);
    glCallList(sampling);
    CHECK_PAINTED(3);
    bind_front(&offscreen);
    glCallList(sampling);
    CHECK_PAINTED(1);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_pbuffer_refuses_the_lists_of_buffers_that_a_window_would)
{
    struct window window = open_window();
    struct offscreen offscreen = offscreen_open_with(NULL, NULL);

    glDrawBuffers(2, (GLenum[]){GL_BACK, GL_NONE});
    const GLenum error = glGetError();
    REQUIRE(error);
    offscreen_enter(&offscreen);
    glDrawBuffers(2, (GLenum[]){GL_BACK, GL_NONE});
    CHECK_ERROR(error);
    glDrawBuffers(1, (GLenum[]){GL_FRONT});
    CHECK_ERROR(GL_INVALID_ENUM);
    return_to_window(&window);
    paint_quarters(3);
    CHECK_PAINTED(3);
    CHECK_ERROR(GL_NO_ERROR);
}
