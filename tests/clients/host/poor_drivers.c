/* Drivers that lack something, and a unixlib that fails. The manual cases need the mock driver. */
#include <string.h>

#include "small_frame.h"
#include "tests/wine/mocks/controls.h"

static bool is_listed(const char *name)
{
    return has_word((const char *)glGetString(GL_EXTENSIONS), name) ||
           has_word(wglGetExtensionsStringARB(wglGetCurrentDC()), name);
}

static void check_product_of_units(GLuint first, GLuint second)
{
    for (int i = 0; i < 2; i++) {
        GLenum target = i ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
        glActiveTextureARB(GL_TEXTURE0 + (i ? second : first));
        make_texture(target,
                     i ? (struct color){255, 51, 102, 204} : (struct color){50, 100, 150, 200});
        glEnable(target);
        CHECK(glIsEnabled(target));
    }
    glMultiTexCoord3fARB(GL_TEXTURE0 + second, 1, 0, 0);
    glPushAttrib(GL_ENABLE_BIT);
    glDisable(GL_TEXTURE_CUBE_MAP);
    glPopAttrib();
    define_product_shader(first, second, GL_NONE);
    glEnable(GL_FRAGMENT_SHADER_ATI);
    fill_viewport();
    CHECK_PIXEL(5, 5, 50, 20, 60, 160);

    glDisable(GL_TEXTURE_CUBE_MAP);
    fill_viewport();
    CHECK_PIXEL(5, 5, 0, 0, 0, 200);
    glDisable(GL_FRAGMENT_SHADER_ATI);
    glActiveTextureARB(GL_TEXTURE0);
    CHECK_ERROR(GL_NO_ERROR);
}

static void check_ramp(const struct window *window, unsigned ramped)
{
    set_uneven_ramp();
    paint_picture(window);
    SwapBuffers(window->dc);
    CHECK_PICTURE(window, ON_SCREEN | ramped);
    CHECK_ERROR(GL_NO_ERROR);
}

MANUAL_CASE(the_frame_is_whole)
{
    struct window window = open_window();
    check_whole_frame(&window);
}

/* Mesa then lists no framebuffer objects, though its version includes them. */
static void work_with_a_short_extension_string(void)
{
    static const char *const needed[] = {
        "GL_ARB_depth_texture",   "GL_ARB_multitexture",         "GL_ARB_vertex_program",
        "GL_ATI_fragment_shader", "GL_ARB_vertex_buffer_object", "GL_EXT_bgra",
        "WGL_ARB_render_texture", "GL_EXT_texture_cube_map",
    };
    struct window window = open_window();

    CHECK(!is_listed("GL_ARB_framebuffer_object"));
    CHECK(strlen((const char *)glGetString(GL_EXTENSIONS)) < 4096);
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        CHECK_THAT(is_listed(needed[i]), "%s is listed", needed[i]);
    REQUIRE(glGenBuffersARB && glBindBufferARB && glIsBufferARB);
    glBindBufferARB(GL_ARRAY_BUFFER, 7);
    CHECK(glIsBufferARB(7));
    check_whole_frame(&window);
    CHECK_EQUAL(count_log_lines("road: "), 1);
    CHECK_EQUAL(count_log_lines("warn: ") + count_log_lines("error: "), 0);
}

CASE_WITH(extensions_up_to_2002_are_enough, "MESA_EXTENSION_MAX_YEAR=2002")
{
    work_with_a_short_extension_string();
}

CASE_WITH(extensions_up_to_2003_are_enough, "MESA_EXTENSION_MAX_YEAR=2003")
{
    work_with_a_short_extension_string();
}

CASE_WITH(without_fragment_programs_the_layer_stands_aside,
          "MESA_EXTENSION_OVERRIDE=-GL_ATI_fragment_shader,-GL_ARB_fragment_program")
{
    for (int restart = 0; restart < 2; restart++) {
        struct window window = open_window();
        CHECK(!is_listed("GL_ATI_fragment_shader"));
        CHECK(!glBeginFragmentShaderATI);
        CHECK(wglCreatePbufferARB == wine_function("wglCreatePbufferARB"));
        check_ramp(&window, 0);
        wglDeleteContext(window.context);
    }
    CHECK_EQUAL(count_log_lines("standing aside"), 1);
    CHECK_EQUAL(count_log_lines("lacks GL_ARB_fragment_program"), 1);
}

MANUAL_CASE(only_pbuffers_are_missing)
{
    struct window window = open_window();

    REQUIRE(!wine_function("glGenFramebuffers") && !wine_function("glGenFramebuffersEXT"));
    CHECK(!is_listed("WGL_ARB_pbuffer") && !is_listed("WGL_ARB_render_texture"));
    CHECK(is_listed("GL_ATI_fragment_shader"));
    CHECK_EQUAL(count_log_lines("no framebuffer objects"), 1);

    /* A program that does not look first gets failures, and no crash. */
    struct effect effect = create_effect(&window, 64);
    CHECK(!effect.pbuffer);
    apply_effect(&window, &effect);
    destroy_effect(&window, &effect);
    check_ramp(&window, RAMPED);
    check_product_of_units(4, 5);
}

MANUAL_CASE(units_4_and_5_are_sampled_without_enables)
{
    struct window window = open_window();
    void(WINAPI * enable_in_wine)(GLenum) = wine_function("glEnable");
    PFNGLACTIVETEXTUREPROC select_in_wine = wine_function("glActiveTexture");

    REQUIRE(get_integer(GL_MAX_TEXTURE_UNITS) == 4);
    select_in_wine(GL_TEXTURE4);
    enable_in_wine(GL_TEXTURE_2D);
    select_in_wine(GL_TEXTURE0);
    CHECK_ERROR(GL_INVALID_OPERATION);

    check_product_of_units(4, 5);
    check_whole_frame(&window);
}

MANUAL_CASE(a_driver_out_of_memory_is_survived)
{
    struct window window = open_window();

    if (case_arguments[0])
        window = open_window_of(WINDOW_WIDTH, WINDOW_HEIGHT, 2);
    glHint(MOCK_REFUSE_IMAGES, true);
    for (int frame = 0; frame < 2; frame++) {
        struct effect effect = create_effect(&window, 64);
        CHECK(!wglMakeCurrent(effect.dc, window.context));
        CHECK_EQUAL(GetLastError(), ERROR_NO_SYSTEM_RESOURCES);
        CHECK(wglGetCurrentDC() == window.dc);
        destroy_effect(&window, &effect);
        check_ramp(&window, 0);
        CHECK_PICTURE(&window, READ_BACK);
    }
    CHECK_EQUAL(count_log_lines("cannot allocate a 64x64 pbuffer"), 1);
    CHECK_EQUAL(count_log_lines("no brightness"), 1);
    CHECK_EQUAL(count_log_lines("cannot resolve"), case_arguments[0] != NULL);

    glHint(MOCK_REFUSE_IMAGES, false);
    struct effect effect = create_effect(&window, 64);
    apply_effect(&window, &effect);
    CHECK_PICTURE(&window, INVERTED);
}

MANUAL_CASE(brightness_returns_with_the_memory)
{
    struct window window = open_window();

    glHint(MOCK_REFUSE_IMAGES, true);
    check_ramp(&window, 0);
    glHint(MOCK_REFUSE_IMAGES, false);
    check_ramp(&window, RAMPED);
}

/* So many vertices that the batch which faults is a full one, in the middle of a primitive. */
MANUAL_CASE(no_call_is_lost_to_a_fault)
{
    enum { VERTICES = WINDOW_WIDTH * WINDOW_HEIGHT, FAULTING = 1000 };
    static struct color pixels[VERTICES];
    struct window window = open_window();
    int wrong = 0;

    glHint(MOCK_FAULT_AT_VERTEX, FAULTING);
    glBegin(GL_POINTS);
    glEdgeFlag(GL_TRUE); /* keeps the vertices from being gathered */
    for (int i = 0; i < VERTICES; i++) {
        int x = i % WINDOW_WIDTH, y = i / WINDOW_WIDTH;
        glColor4ub(x, y, 77, 255);
        glVertex2f((2 * x + 1.0f) / WINDOW_WIDTH - 1, (2 * y + 1.0f) / WINDOW_HEIGHT - 1);
    }
    glEnd();
    glReadPixels(0, 0, WINDOW_WIDTH, WINDOW_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (int i = 0; i < VERTICES; i++)
        wrong += color_distance(pixels[i],
                                (struct color){i % WINDOW_WIDTH, i / WINDOW_WIDTH, 77, 255}) != 0;
    CHECK_EQUAL(wrong, 0);
    CHECK_EQUAL(get_integer(MOCK_VERTICES_FROM_UNIXLIB), FAULTING - 1);
    CHECK_EQUAL(get_integer(MOCK_VERTICES_FROM_WINE), VERTICES - FAULTING + 1);

    glColor3f(1, 1, 1);
    check_whole_frame(&window);
    CHECK_EQUAL(count_log_lines("fault inside kotorgl.so (0xc0000005 in glVertex"), 1);
}
