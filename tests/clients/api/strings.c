/* The extension strings, and the pointers that the game calls without a check. */
#include <stdio.h>
#include <string.h>

#include "client.h"

static void check_strings(const struct window *window)
{
    static const char *const listed[] = {
        "GL_ATI_fragment_shader",  "GL_ARB_multitexture",         "GL_EXT_bgra",
        "GL_EXT_texture_cube_map", "GL_ARB_texture_cube_map",     "GL_ARB_vertex_program",
        "GL_ARB_depth_texture",    "GL_ARB_vertex_buffer_object",
    };
    static const char *const hidden[] = {"GL_NV_register_combiners", "GL_NV_register_combiners2",
                                         "GL_NV_texture_shader", "GL_NV_vertex_program"};
    const char *gl = (const char *)glGetString(GL_EXTENSIONS);
    const char *wgl = wglGetExtensionsStringARB(window->dc);

    for (size_t i = 0; i < COUNT_OF(listed); i++)
        CHECK_THAT(has_word(gl, listed[i]), "%s is listed", listed[i]);
    for (size_t i = 0; i < COUNT_OF(hidden); i++)
        CHECK_THAT(!has_word(gl, hidden[i]), "%s is hidden", hidden[i]);
    CHECK(has_word(wgl, "WGL_ARB_render_texture") && has_word(wgl, "WGL_ARB_pbuffer"));
    CHECK(has_word(wgl, "WGL_ARB_pixel_format") && has_word(wgl, "WGL_ARB_make_current_read"));
    CHECK(has_word(wgl, "WGL_ARB_multisample") && has_word(wgl, "WGL_EXT_swap_control"));
    CHECK(!has_word(wgl, "WGL_NV_render_texture_rectangle"));
    CHECK(!strcmp(wgl, wglGetExtensionsStringEXT()));
}

CASE(strings_are_stable_and_the_same_in_every_context)
{
    struct window probe = open_window();
    const char *gl = (const char *)glGetString(GL_EXTENSIONS);
    const char *wgl = wglGetExtensionsStringARB(probe.dc);

    check_strings(&probe);
    close_window(&probe);
    struct window window = open_window();
    CHECK(gl == (const char *)glGetString(GL_EXTENSIONS));
    CHECK(wgl == wglGetExtensionsStringARB(window.dc));
    check_strings(&window);

    GLint count = get_integer(GL_NUM_EXTENSIONS);
    for (GLint i = 0; i < count; i++) {
        const char *name = (const char *)glGetStringi(GL_EXTENSIONS, i);
        CHECK(!strncmp(gl, name, strlen(name)) && gl[strlen(name)] == ' ');
        gl += strlen(name) + 1;
    }
    CHECK_EQUAL(*gl, 0);
    CHECK(!glGetStringi(GL_EXTENSIONS, count));
    CHECK_ERROR(GL_INVALID_VALUE);
}

CASE_WITH(nvidias_names_are_hidden_and_the_old_cube_map_name_is_added,
          "MESA_EXTENSION_OVERRIDE=-GL_ATI_fragment_shader,"
          "+GL_NV_register_combiners,+GL_NV_register_combiners2,+GL_NV_texture_shader,"
          "+GL_NV_vertex_program,+GL_NV_fence")
{
    static const char key[] = "Software\\Wine\\OpenGL", hidden[] = "GL_EXT_texture_cube_map";

    /* Mesa cannot hide this one, but Wine can. It reads the value once, with the first context. */
    REQUIRE(!RegSetKeyValueA(HKEY_CURRENT_USER, key, "DisabledExtensions", REG_SZ, hidden,
                             sizeof hidden));
    struct window window = open_window();
    RegDeleteKeyValueA(HKEY_CURRENT_USER, key, "DisabledExtensions");

    /* This shows that the driver does list what it was told to. Wine 11 passes on only the names
     * that it knows. */
    CHECK(has_word((const char *)glGetString(GL_EXTENSIONS), "GL_NV_fence"));
    check_strings(&window);
}

static void check_pointers(void)
{
    char names[] =
        "wglGetExtensionsStringARB wglSwapIntervalEXT wglChoosePixelFormatARB "
        "wglGetPixelFormatAttribivARB wglCreatePbufferARB wglGetPbufferDCARB "
        "wglReleasePbufferDCARB wglDestroyPbufferARB wglQueryPbufferARB wglMakeContextCurrentARB "
        "wglBindTexImageARB wglReleaseTexImageARB glCompressedTexImage2DARB glActiveTextureARB "
        "glClientActiveTextureARB glMultiTexCoord2fARB glBindBufferARB glGenBuffersARB "
        "glDeleteBuffersARB glBufferDataARB glBufferSubDataARB glMapBufferARB glUnmapBufferARB "
        "glGetBufferParameterivARB glGenProgramsARB glBindProgramARB glProgramStringARB "
        "glDeleteProgramsARB glIsProgramARB glProgramEnvParameter4fARB glVertexAttribPointerARB "
        "glEnableVertexAttribArrayARB glDisableVertexAttribArrayARB glGenFragmentShadersATI "
        "glBindFragmentShaderATI glDeleteFragmentShaderATI glBeginFragmentShaderATI "
        "glEndFragmentShaderATI glPassTexCoordATI glSampleMapATI glColorFragmentOp1ATI "
        "glColorFragmentOp2ATI glColorFragmentOp3ATI glAlphaFragmentOp1ATI glAlphaFragmentOp2ATI "
        "glAlphaFragmentOp3ATI glSetFragmentShaderConstantATI";

    open_window();
    for (const char *name = strtok(names, " "); name; name = strtok(NULL, " "))
        CHECK_THAT(wglGetProcAddress(name), "%s exists", name);
    /* The game asks for these too: one that no driver here has, and one that it misspells. */
    CHECK(!wglGetProcAddress("glCombinerInputNV") && !wglGetProcAddress("glVariantubEXT"));
    CHECK(!wglGetProcAddress(NULL) && !wglGetProcAddress(""));
    CHECK(wglSwapIntervalEXT(0));
    CHECK(glGetString(GL_PROGRAM_ERROR_STRING_ARB) != NULL);

    glGetIntegerv(GL_MAX_GENERAL_COMBINERS_NV, (GLint[1]){0});
    CHECK_ERROR(GL_INVALID_ENUM);
}

CASE(every_pointer_that_the_game_calls_exists)
{
    check_pointers();
}

CASE_WITH(they_exist_under_a_short_extension_string_too, "MESA_EXTENSION_MAX_YEAR=2002")
{
    check_pointers();
}

static void ask_for_missing_names(const struct window *window, int count)
{
    for (int i = 0; i < count; i++) {
        char name[32];
        snprintf(name, sizeof name, "glNobodyHas%03d", i);
        CHECK(!wglGetProcAddress(name));
    }
    SwapBuffers(window->dc);
}

CASE(missing_names_share_a_line_and_are_named_once)
{
    struct window window = open_window();

    SwapBuffers(window.dc);
    int earlier = count_log_lines("nobody supplies");
    ask_for_missing_names(&window, 3);
    ask_for_missing_names(&window, 3);
    CHECK_EQUAL(count_log_lines("glNobodyHas"), 1);
    CHECK_EQUAL(count_log_lines("supplies glNobodyHas000, glNobodyHas001, glNobodyHas002\n"), 1);

    ask_for_missing_names(&window, 203);
    CHECK_EQUAL(count_log_lines("glNobodyHas125 and 77 more"), 1);
    CHECK_EQUAL(count_log_lines("nobody supplies"), earlier + 2);
}
