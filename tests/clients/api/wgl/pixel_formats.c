/* WGL_ARB_pixel_format. The driver's list of formats is not assumed: the chooser is held against
 * what the queries say of each format. */
#include <limits.h>

#include "tests/clients/emulate/pbuffer/offscreen.h"

enum { MAX_FORMATS = 8192 };
enum rule { EXACT, MINIMUM, IGNORED };

static const int exact_names[] = {
    WGL_DRAW_TO_WINDOW_ARB,     WGL_DRAW_TO_BITMAP_ARB,      WGL_DRAW_TO_PBUFFER_ARB,
    WGL_ACCELERATION_ARB,       WGL_NEED_PALETTE_ARB,        WGL_NEED_SYSTEM_PALETTE_ARB,
    WGL_SWAP_LAYER_BUFFERS_ARB, WGL_SWAP_METHOD_ARB,         WGL_SHARE_DEPTH_ARB,
    WGL_SHARE_STENCIL_ARB,      WGL_SHARE_ACCUM_ARB,         WGL_SUPPORT_GDI_ARB,
    WGL_SUPPORT_OPENGL_ARB,     WGL_DOUBLE_BUFFER_ARB,       WGL_STEREO_ARB,
    WGL_PIXEL_TYPE_ARB,         WGL_BIND_TO_TEXTURE_RGB_ARB, WGL_BIND_TO_TEXTURE_RGBA_ARB,
};
static const int minimum_names[] = {
    WGL_COLOR_BITS_ARB,       WGL_RED_BITS_ARB,         WGL_GREEN_BITS_ARB,
    WGL_BLUE_BITS_ARB,        WGL_ALPHA_BITS_ARB,       WGL_ACCUM_BITS_ARB,
    WGL_ACCUM_RED_BITS_ARB,   WGL_ACCUM_GREEN_BITS_ARB, WGL_ACCUM_BLUE_BITS_ARB,
    WGL_ACCUM_ALPHA_BITS_ARB, WGL_DEPTH_BITS_ARB,       WGL_STENCIL_BITS_ARB,
    WGL_AUX_BUFFERS_ARB,      WGL_NUMBER_OVERLAYS_ARB,  WGL_NUMBER_UNDERLAYS_ARB,
};
static const int ignored_names[] = {
    WGL_NUMBER_PIXEL_FORMATS_ARB,
    WGL_RED_SHIFT_ARB,
    WGL_GREEN_SHIFT_ARB,
    WGL_BLUE_SHIFT_ARB,
    WGL_ALPHA_SHIFT_ARB,
    WGL_TRANSPARENT_ARB,
    WGL_TRANSPARENT_RED_VALUE_ARB,
    WGL_TRANSPARENT_GREEN_VALUE_ARB,
    WGL_TRANSPARENT_BLUE_VALUE_ARB,
    WGL_TRANSPARENT_ALPHA_VALUE_ARB,
    WGL_TRANSPARENT_INDEX_VALUE_ARB,
};

static int matches[MAX_FORMATS];

static int count_formats(HDC dc)
{
    int count = format_attribute(dc, 0, WGL_NUMBER_PIXEL_FORMATS_ARB);
    REQUIRE(count > 0 && count < MAX_FORMATS);
    return count;
}

static UINT choose_all(HDC dc, const int *integers, const FLOAT *floats)
{
    UINT count = UINT_MAX;
    REQUIRE(wglChoosePixelFormatARB(dc, integers, floats, MAX_FORMATS, matches, &count));
    return count;
}

static void check_matches(HDC dc, const int *values, enum rule rule, int name, int wish)
{
    int times_chosen[MAX_FORMATS] = {0}, total = count_formats(dc), wrong = 0;

    for (UINT i = choose_all(dc, ATTRIBUTES(name, wish), NULL); i--;)
        times_chosen[matches[i]]++;
    for (int format = 1; format <= total; format++)
        wrong += times_chosen[format] != (rule == IGNORED || values[format] == wish ||
                                          (rule == MINIMUM && values[format] > wish));
    CHECK_THAT(!wrong, "%#x = %d is wrong for %d formats", name, wish, wrong);
}

static void check_rule(HDC dc, enum rule rule, const int *names, size_t name_count)
{
    static int values[MAX_FORMATS];
    int total = count_formats(dc);

    for (const int *name = names; name < names + name_count; name++) {
        int lowest = INT_MAX, highest = 0;
        for (int format = 1; format <= total; format++) {
            values[format] = format_attribute(dc, format, *name);
            lowest = min(lowest, values[format]);
            highest = max(highest, values[format]);
        }
        check_matches(dc, values, rule, *name, lowest);
        check_matches(dc, values, rule, *name, highest);
        check_matches(dc, values, rule, *name, rule == EXACT ? !highest : highest + 1);
    }
}

CASE(each_attribute_is_matched_by_its_rule)
{
    HDC dc = open_window().dc;

    check_rule(dc, EXACT, exact_names, COUNT_OF(exact_names));
    check_rule(dc, MINIMUM, minimum_names, COUNT_OF(minimum_names));
    check_rule(dc, IGNORED, ignored_names, COUNT_OF(ignored_names));
}

static void check_lists(HDC dc)
{
    UINT total = count_formats(dc);
    CHECK_EQUAL(choose_all(dc, NULL, NULL), total);
    CHECK_EQUAL(choose_all(dc, (int[]){0}, (FLOAT[]){0}), total);

    UINT both = choose_all(dc, ATTRIBUTES(WGL_ALPHA_BITS_ARB, 8, WGL_DEPTH_BITS_ARB, 17), NULL);
    CHECK(both > 0 && both < total);
    CHECK_EQUAL(choose_all(dc, NULL, (FLOAT[]){WGL_ALPHA_BITS_ARB, 8, WGL_DEPTH_BITS_ARB, 17, 0}),
                both);
    CHECK_EQUAL(
        choose_all(dc, ATTRIBUTES(WGL_ALPHA_BITS_ARB, 8), (FLOAT[]){WGL_DEPTH_BITS_ARB, 16.5f, 0}),
        both);
    CHECK_EQUAL(choose_all(dc, NULL, (FLOAT[]){WGL_DEPTH_BITS_ARB, 1e20f, 0}), 0);
    CHECK_EQUAL(choose_all(dc, ATTRIBUTES(WGL_DEPTH_BITS_ARB, INT_MAX), NULL), 0);
    CHECK(choose_all(dc, ATTRIBUTES(WGL_COLOR_BITS_ARB, 32), NULL) > 0);

    int few[3] = {0, 0, -7};
    UINT count = 0;
    choose_all(dc, NULL, NULL);
    CHECK(wglChoosePixelFormatARB(dc, NULL, NULL, 2, few, &count));
    CHECK(count == 2 && few[0] == matches[0] && few[1] == matches[1] && few[2] == -7);
    CHECK(wglChoosePixelFormatARB(dc, NULL, NULL, 0, NULL, &count) && count == 0);
    CHECK_EQUAL(format_attribute(dc, few[0], WGL_DRAW_TO_WINDOW_ARB), TRUE);
    CHECK_EQUAL(format_attribute(dc, few[0], WGL_RED_BITS_ARB), 8);
}

static void check_refusals(HDC dc)
{
    const int names[] = {WGL_RED_BITS_ARB, WGL_NUMBER_PIXEL_FORMATS_ARB, WGL_PBUFFER_WIDTH_ARB};
    const int total = count_formats(dc);
    int values[3];
    FLOAT floats[3];
    UINT count;

    CHECK(wglGetPixelFormatAttribfvARB(dc, total, 0, 2, names, floats));
    CHECK(floats[0] == format_attribute(dc, total, names[0]) && floats[1] == total);
    CHECK(wglGetPixelFormatAttribivARB(dc, -5, 9, 1, &names[1], values) && values[0] == total);
    CHECK(wglGetPixelFormatAttribivARB(dc, 1, 0, 0, NULL, NULL));

    CHECK_REFUSED(wglGetPixelFormatAttribivARB(dc, 1, 0, 3, names, values), ERROR_INVALID_DATA);
    CHECK_REFUSED(wglGetPixelFormatAttribfvARB(dc, 1, 0, 3, names, floats), ERROR_INVALID_DATA);
    CHECK_REFUSED(wglGetPixelFormatAttribivARB(dc, 1, 1, 1, names, values), ERROR_INVALID_DATA);
    CHECK_REFUSED(wglGetPixelFormatAttribfvARB(dc, 1, 0, 1, names, NULL), ERROR_INVALID_DATA);
    CHECK_REFUSED(wglGetPixelFormatAttribivARB(dc, 0, 0, 1, names, values),
                  ERROR_INVALID_PIXEL_FORMAT);
    CHECK_REFUSED(wglGetPixelFormatAttribfvARB(dc, total + 1, 0, 1, names, floats),
                  ERROR_INVALID_PIXEL_FORMAT);
    CHECK_REFUSED(wglGetPixelFormatAttribivARB(NULL, 1, 0, 1, names, values), ERROR_DC_NOT_FOUND);

    CHECK_REFUSED(wglChoosePixelFormatARB(dc, ATTRIBUTES(names[2], 1), NULL, 1, values, &count),
                  ERROR_INVALID_DATA);
    CHECK_REFUSED(wglChoosePixelFormatARB(dc, NULL, (FLOAT[]){1e20f, 1, 0}, 1, values, &count),
                  ERROR_INVALID_DATA);
    CHECK_REFUSED(wglChoosePixelFormatARB(dc, NULL, NULL, 1, NULL, &count), ERROR_INVALID_DATA);
    CHECK_REFUSED(wglChoosePixelFormatARB(dc, NULL, NULL, 1, values, NULL), ERROR_INVALID_DATA);
    CHECK_REFUSED(wglChoosePixelFormatARB((HDC)0x1234, NULL, NULL, 1, values, &count),
                  ERROR_DC_NOT_FOUND);
}

/* On a restart the game chooses through pointers that it fetched under a context now gone. */
CASE(format_calls_read_lists_and_refuse_bad_input_with_no_context)
{
    struct window first = open_window();
    close_window(&first);

    HDC memory_dc = CreateCompatibleDC(NULL), dc = create_bare_window(8, 8).dc;
    int total = count_formats(memory_dc);
    CHECK_EQUAL(count_formats(dc), total);
    check_lists(dc);
    check_refusals(dc);
}

static void check_accelerated_formats_are_chosen_first(HDC dc)
{
    const UINT accelerated =
        choose_all(dc, ATTRIBUTES(WGL_ACCELERATION_ARB, WGL_FULL_ACCELERATION_ARB), NULL);

    choose_all(dc, NULL, NULL);
    for (UINT i = 0; i < accelerated; i++)
        CHECK_EQUAL(format_attribute(dc, matches[i], WGL_ACCELERATION_ARB),
                    WGL_FULL_ACCELERATION_ARB);
}

static void check_against_descriptor(HDC dc, int format)
{
    PIXELFORMATDESCRIPTOR descriptor;
    REQUIRE(DescribePixelFormat(dc, format, sizeof descriptor, &descriptor));
    const int expected[][2] = {
        {WGL_DRAW_TO_WINDOW_ARB, !!(descriptor.dwFlags & PFD_DRAW_TO_WINDOW)},
        {WGL_DOUBLE_BUFFER_ARB, !!(descriptor.dwFlags & PFD_DOUBLEBUFFER)},
        {WGL_RED_BITS_ARB, descriptor.cRedBits},
        {WGL_RED_SHIFT_ARB, descriptor.cRedShift},
        {WGL_ALPHA_BITS_ARB, descriptor.cAlphaBits},
        {WGL_ACCUM_BITS_ARB, descriptor.cAccumBits},
        {WGL_DEPTH_BITS_ARB, descriptor.cDepthBits},
        {WGL_STENCIL_BITS_ARB, descriptor.cStencilBits},
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        CHECK_THAT(format_attribute(dc, format, expected[i][0]) == expected[i][1],
                   "format %d differs from its descriptor in %#x", format, expected[i][0]);
}

CASE(formats_keep_the_indices_and_the_order_of_the_host)
{
    HDC dc = open_window().dc;
    int displayable = DescribePixelFormat(dc, 1, 0, NULL), total = count_formats(dc);

    CHECK(displayable > 0 && displayable <= total);
    for (int format = 1; format <= displayable; format++)
        check_against_descriptor(dc, format);
    for (int format = displayable + 1; format <= total; format++)
        CHECK_EQUAL(format_attribute(dc, format, WGL_DRAW_TO_WINDOW_ARB), FALSE);
    CHECK(!SetPixelFormat(create_bare_window(8, 8).dc, total + 1, NULL));
    check_accelerated_formats_are_chosen_first(dc);

    CHECK(!best_format(dc, ATTRIBUTES(WGL_DRAW_TO_PBUFFER_ARB, 0, WGL_BIND_TO_TEXTURE_RGB_ARB, 1)));
    CHECK(
        !best_format(dc, ATTRIBUTES(WGL_DRAW_TO_PBUFFER_ARB, 0, WGL_BIND_TO_TEXTURE_RGBA_ARB, 1)));
}

static void check_window_bits(int format, int samples)
{
    struct window window = create_bare_window(8, 8);

    REQUIRE(SetPixelFormat(window.dc, format, NULL));
    window.context = wglCreateContext(window.dc);
    return_to_window(&window);
    CHECK_EQUAL(get_integer(GL_RED_BITS), 8);
    CHECK_EQUAL(get_integer(GL_ALPHA_BITS), 8);
    CHECK_EQUAL(get_integer(GL_STENCIL_BITS), 8);
    CHECK_EQUAL(get_integer(GL_DEPTH_BITS), 24);
    CHECK_EQUAL(get_integer(GL_DOUBLEBUFFER), GL_TRUE);
    CHECK_EQUAL(get_integer(GL_SAMPLES), samples);
    close_window(&window);
}

static int choose_as_the_game_does(HDC dc, int color_bits, int samples)
{
    return best_format(
        dc, ATTRIBUTES(WGL_DRAW_TO_WINDOW_ARB, 1, WGL_ACCELERATION_ARB, WGL_FULL_ACCELERATION_ARB,
                       WGL_COLOR_BITS_ARB, color_bits, WGL_ALPHA_BITS_ARB, 8, WGL_DEPTH_BITS_ARB,
                       min(color_bits, 24), WGL_DOUBLE_BUFFER_ARB, 1, WGL_SAMPLE_BUFFERS_ARB,
                       samples != 0, WGL_SAMPLES_ARB, samples, WGL_STENCIL_BITS_ARB, 8));
}

CASE(the_window_gets_alpha_and_stencil_at_any_color_depth)
{
    static const int depths[] = {0, 16, 24, 30, 32};
    HDC dc = open_window().dc;

    for (size_t i = 0; i < COUNT_OF(depths); i++) {
        const PIXELFORMATDESCRIPTOR wanted = {
            .nSize = sizeof wanted,
            .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER,
            .cColorBits = depths[i],
            .cAlphaBits = 8,
            .cDepthBits = min(depths[i], 24),
            .cStencilBits = 8,
        };
        check_window_bits(ChoosePixelFormat(dc, &wanted), 0);
        check_window_bits(choose_as_the_game_does(dc, depths[i], 0), 0);
    }
}

CASE(a_multisampled_window_gets_alpha_stencil_and_the_samples_asked_for)
{
    HDC dc = open_window().dc;

    check_window_bits(choose_as_the_game_does(dc, 16, 4), 4);
    check_window_bits(choose_as_the_game_does(dc, 32, 4), 4);
    CHECK_EQUAL(choose_as_the_game_does(dc, 32, 1000), 0);
}
