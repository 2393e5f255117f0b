/* Creating, querying and destroying pbuffers, and each error of those calls. */
#include <limits.h>

#include "offscreen.h"

#define CHECK_NOT_CREATED(width, height, error, ...) \
    CHECK_REFUSED(wglCreatePbufferARB(dc, format, width, height, ATTRIBUTES(__VA_ARGS__)), error)

CASE(bad_pbuffers_are_refused)
{
    HDC dc = open_window().dc;
    const int format = offscreen_format(dc, NULL);
    const int bad_formats[] = {0, -1, format_attribute(dc, 0, WGL_NUMBER_PIXEL_FORMATS_ARB) + 1,
                               best_format(dc, ATTRIBUTES(WGL_DRAW_TO_PBUFFER_ARB, 0))};

    for (size_t i = 0; i < COUNT_OF(bad_formats); i++)
        CHECK_REFUSED(wglCreatePbufferARB(dc, bad_formats[i], 8, 8, NULL),
                      ERROR_INVALID_PIXEL_FORMAT);
    CHECK_REFUSED(wglCreatePbufferARB(NULL, format, 8, 8, NULL), ERROR_DC_NOT_FOUND);

    CHECK_NOT_CREATED(0, 8, ERROR_INVALID_DATA, 0);
    CHECK_NOT_CREATED(8, INT_MIN, ERROR_INVALID_DATA, WGL_PBUFFER_LARGEST_ARB, 1);
    CHECK_NOT_CREATED(8, 8, ERROR_INVALID_DATA, WGL_RED_BITS_ARB, 8);
    CHECK_NOT_CREATED(8, 8, ERROR_INVALID_DATA, WGL_TEXTURE_FORMAT_ARB, WGL_TEXTURE_RGB_ARB);
    CHECK_NOT_CREATED(8, 8, ERROR_INVALID_DATA, WGL_TEXTURE_TARGET_ARB, WGL_TEXTURE_2D_ARB);
    CHECK_NOT_CREATED(8, 8, ERROR_INVALID_DATA, RGBA_TEXTURE(GL_TEXTURE_2D));
    CHECK_NOT_CREATED(8, 8, ERROR_INVALID_DATA, WGL_TEXTURE_FORMAT_ARB, GL_RGBA,
                      WGL_TEXTURE_TARGET_ARB, WGL_TEXTURE_2D_ARB);
    CHECK_NOT_CREATED(8, 4, ERROR_INVALID_DATA, RGBA_TEXTURE(WGL_TEXTURE_CUBE_MAP_ARB));
    CHECK_NOT_CREATED(8, 2, ERROR_INVALID_DATA, RGBA_TEXTURE(WGL_TEXTURE_1D_ARB));
    CHECK_NOT_CREATED(8, 8, ERROR_INVALID_DATA, RGBA_2D, WGL_MIPMAP_LEVEL_ARB, 0);
    CHECK_NOT_CREATED(8, 8, ERROR_INVALID_DATA, RGBA_TEXTURE(WGL_TEXTURE_CUBE_MAP_ARB),
                      WGL_CUBE_MAP_FACE_ARB, WGL_TEXTURE_CUBE_MAP_POSITIVE_X_ARB);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(huge_pbuffers_are_refused_or_shrunk)
{
    HDC dc = open_window().dc;
    const int format = offscreen_format(dc, NULL);
    const int width = format_attribute(dc, format, WGL_MAX_PBUFFER_WIDTH_ARB);
    const int height = format_attribute(dc, format, WGL_MAX_PBUFFER_HEIGHT_ARB);
    const int pixels = format_attribute(dc, format, WGL_MAX_PBUFFER_PIXELS_ARB);
    const int cube = get_integer(GL_MAX_CUBE_MAP_TEXTURE_SIZE);

    CHECK_NOT_CREATED(width + 1, 1, ERROR_NO_SYSTEM_RESOURCES, 0);
    CHECK_NOT_CREATED(1, height + 1, ERROR_NO_SYSTEM_RESOURCES, WGL_PBUFFER_LARGEST_ARB, 0);
    CHECK_NOT_CREATED(width, pixels / width + 1, ERROR_NO_SYSTEM_RESOURCES, 0);
    CHECK_NOT_CREATED(INT_MAX, INT_MAX, ERROR_NO_SYSTEM_RESOURCES, 0);
    CHECK_NOT_CREATED(65536, 65536, ERROR_INVALID_DATA, RGBA_2D);
    CHECK_NOT_CREATED(cube + 1, cube + 1, ERROR_INVALID_DATA,
                      RGBA_TEXTURE(WGL_TEXTURE_CUBE_MAP_ARB));

    const int *largest = ATTRIBUTES(WGL_PBUFFER_LARGEST_ARB, 1);
    struct offscreen got = offscreen_open_format(format, 30, 20, largest);
    CHECK(got.width == 30 && got.height == 20);
    got = offscreen_open_format(format, INT_MAX, INT_MAX, largest);
    CHECK(got.width <= width && got.height <= height && got.height <= pixels / got.width);
    CHECK(got.width * got.height > pixels / 4);
    got = offscreen_open_format(format, 1 << 30, 1 << 28,
                                ATTRIBUTES(RGBA_2D, WGL_PBUFFER_LARGEST_ARB, 1));
    CHECK(got.width <= width && got.width == 4 * got.height && !(got.width & (got.width - 1)));

    got = offscreen_open_format(format, INT_MAX, 6, largest);
    CHECK(got.width == width && got.height == 6);
    offscreen_enter(&got);
    clear_to((struct color){10, 20, 30, 40});
    CHECK_PIXEL(got.width - 1, got.height - 1, 10, 20, 30, 40);
}

static void check_attributes(const struct offscreen *offscreen, int format, int target,
                             int mipmapped, int level, int face)
{
    CHECK_EQUAL(offscreen_query(offscreen, WGL_PBUFFER_LOST_ARB), FALSE);
    CHECK_EQUAL(offscreen_query(offscreen, WGL_TEXTURE_FORMAT_ARB), format);
    CHECK_EQUAL(offscreen_query(offscreen, WGL_TEXTURE_TARGET_ARB), target);
    CHECK_EQUAL(offscreen_query(offscreen, WGL_MIPMAP_TEXTURE_ARB), mipmapped);
    CHECK_EQUAL(offscreen_query(offscreen, WGL_MIPMAP_LEVEL_ARB), level);
    CHECK_EQUAL(offscreen_query(offscreen, WGL_CUBE_MAP_FACE_ARB), face);
}

CASE(pbuffer_attributes_are_set_whole_or_not_at_all)
{
    const int format = offscreen_format(open_window().dc, NULL);
    const int last_face = WGL_TEXTURE_CUBE_MAP_NEGATIVE_Z_ARB;
    int value;

    struct offscreen plain = offscreen_open_format(format, 30, 20, NULL);
    CHECK(plain.width == 30 && plain.height == 20);
    check_attributes(&plain, WGL_NO_TEXTURE_ARB, WGL_NO_TEXTURE_ARB, FALSE, 0,
                     WGL_TEXTURE_CUBE_MAP_POSITIVE_X_ARB);
    CHECK_REFUSED(wglQueryPbufferARB(plain.handle, WGL_RED_BITS_ARB, &value), ERROR_INVALID_DATA);
    CHECK_REFUSED(wglQueryPbufferARB(plain.handle, WGL_PBUFFER_LOST_ARB, NULL), ERROR_INVALID_DATA);

    struct offscreen cube = offscreen_open_format(
        format, 16, 16,
        ATTRIBUTES(RGBA_TEXTURE(WGL_TEXTURE_CUBE_MAP_ARB), WGL_MIPMAP_TEXTURE_ARB, 1));
    CHECK(wglSetPbufferAttribARB(
        cube.handle, ATTRIBUTES(WGL_MIPMAP_LEVEL_ARB, 4, WGL_CUBE_MAP_FACE_ARB, last_face)));
    CHECK(wglSetPbufferAttribARB(cube.handle, NULL));
    CHECK(wglSetPbufferAttribARB(cube.handle, (int[]){0}));

    const int bad[][2] = {{WGL_MIPMAP_LEVEL_ARB, 5},
                          {WGL_MIPMAP_LEVEL_ARB, -1},
                          {WGL_CUBE_MAP_FACE_ARB, last_face + 1},
                          {WGL_CUBE_MAP_FACE_ARB, 0},
                          {WGL_MIPMAP_TEXTURE_ARB, 0}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        const int *list = ATTRIBUTES(WGL_MIPMAP_LEVEL_ARB, 1, bad[i][0], bad[i][1]);
        CHECK_REFUSED(wglSetPbufferAttribARB(cube.handle, list), ERROR_INVALID_DATA);
    }
    check_attributes(&cube, WGL_TEXTURE_RGBA_ARB, WGL_TEXTURE_CUBE_MAP_ARB, TRUE, 4, last_face);
    CHECK_EQUAL(offscreen_query(&cube, WGL_PBUFFER_WIDTH_ARB), 16);
}

static void check_is_no_pbuffer(HPBUFFERARB handle, HDC dc)
{
    int value;

    CHECK_REFUSED(wglGetPbufferDCARB(handle), ERROR_INVALID_HANDLE);
    CHECK_REFUSED(wglReleasePbufferDCARB(handle, dc), ERROR_INVALID_HANDLE);
    CHECK_REFUSED(wglQueryPbufferARB(handle, WGL_PBUFFER_WIDTH_ARB, &value), ERROR_INVALID_HANDLE);
    CHECK_REFUSED(wglSetPbufferAttribARB(handle, NULL), ERROR_INVALID_HANDLE);
    CHECK_REFUSED(wglBindTexImageARB(handle, WGL_FRONT_LEFT_ARB), ERROR_INVALID_HANDLE);
    CHECK_REFUSED(wglReleaseTexImageARB(handle, WGL_FRONT_LEFT_ARB), ERROR_INVALID_HANDLE);
    CHECK_REFUSED(wglDestroyPbufferARB(handle), ERROR_INVALID_HANDLE);
}

CASE(stale_and_foreign_pbuffer_handles_are_refused)
{
    struct window window = open_window();
    struct offscreen stale = offscreen_open();

    offscreen_paint(&stale, &window, 1);
    offscreen_close(&stale);
    CHECK(!wglMakeCurrent(stale.dc, window.context));
    CHECK(!wglCreateContext(stale.dc));

    return_to_window(&window);
    struct offscreen live = offscreen_open();
    void *const handles[] = {stale.handle, NULL, window.context, live.dc, &live, (void *)-1};
    for (size_t i = 0; i < COUNT_OF(handles); i++)
        check_is_no_pbuffer(handles[i], live.dc);
    CHECK_REFUSED(wglMakeCurrent(live.dc, (HGLRC)live.handle), ERROR_INVALID_HANDLE);

    CHECK(wglGetPbufferDCARB(live.handle) == live.dc);
    CHECK_REFUSED(wglReleasePbufferDCARB(live.handle, window.dc), ERROR_DC_NOT_FOUND);
    CHECK_EQUAL(wglReleasePbufferDCARB(live.handle, live.dc), 1);
    CHECK_EQUAL(wglReleasePbufferDCARB(live.handle, live.dc), 1);
    CHECK_REFUSED(wglReleasePbufferDCARB(live.handle, live.dc), ERROR_DC_NOT_FOUND);
    CHECK(wglGetPbufferDCARB(live.handle) == live.dc);
}

CASE(the_number_of_pbuffers_is_limited)
{
    enum { LIMIT = 1024 };
    HDC dc = open_window().dc;
    const int format = offscreen_format(dc, NULL);
    HPBUFFERARB last = NULL;

    for (int i = 0; i < LIMIT; i++)
        REQUIRE(last = wglCreatePbufferARB(dc, format, 512, 512, NULL));
    CHECK_NOT_CREATED(1, 1, ERROR_NO_SYSTEM_RESOURCES, 0);
    CHECK(wglDestroyPbufferARB(last));
    CHECK(wglCreatePbufferARB(dc, format, 1, 1, NULL));
}

CASE(a_destroyed_pbuffer_lives_while_it_is_current_or_bound)
{
    struct window window = open_window();
    struct offscreen current = offscreen_open(), bound = offscreen_open();

    offscreen_paint(&bound, &window, 1);
    make_empty_texture(GL_TEXTURE_2D);
    bind_front(&bound);
    offscreen_close(&bound);

    offscreen_enter(&current);
    paint_quarters(2);
    offscreen_close(&current);
    check_is_no_pbuffer(current.handle, current.dc);
    CHECK(wglGetCurrentDC() == current.dc);
    CHECK_PAINTED(2);
    CHECK_SAMPLED(1);

    return_to_window(&window);
    struct offscreen next = offscreen_open();
    offscreen_paint(&next, &window, 3);
    CHECK_SAMPLED(1);
    bind_front(&next);
    CHECK_SAMPLED(3);
    CHECK_ERROR(GL_NO_ERROR);
}
