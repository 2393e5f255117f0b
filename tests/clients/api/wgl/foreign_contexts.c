/* Contexts that the layer leaves to Wine. */
#define COBJMACROS
#include <string.h>

#include "small_frame.h"

#include <ddraw.h>

static void clear_a_direct_draw_surface(void)
{
    HRESULT(WINAPI * create)
    (GUID *, IDirectDraw **, IUnknown *) =
        (void *)GetProcAddress(LoadLibraryA("ddraw.dll"), "DirectDrawCreate");
    DDSURFACEDESC description = {
        .dwSize = sizeof description,
        .dwFlags = DDSD_CAPS | DDSD_WIDTH | DDSD_HEIGHT,
        .dwWidth = 16,
        .dwHeight = 8,
        .ddsCaps = {DDSCAPS_OFFSCREENPLAIN | DDSCAPS_3DDEVICE | DDSCAPS_VIDEOMEMORY},
    };
    DDBLTFX fill = {.dwSize = sizeof fill, .dwFillColor = 0x204080};
    IDirectDraw *direct_draw = NULL;
    IDirectDrawSurface *surface = NULL;

    REQUIRE(create(NULL, &direct_draw, NULL) == DD_OK);
    IDirectDraw_SetCooperativeLevel(direct_draw, NULL, DDSCL_NORMAL);
    REQUIRE(IDirectDraw_CreateSurface(direct_draw, &description, &surface, NULL) == DD_OK);
    IDirectDrawSurface_Blt(surface, NULL, NULL, NULL, DDBLT_COLORFILL | DDBLT_WAIT, &fill);
    REQUIRE(IDirectDrawSurface_Lock(surface, NULL, &description, DDLOCK_WAIT, NULL) == DD_OK);
    CHECK_EQUAL(*(DWORD *)description.lpSurface & 0xffffff, fill.dwFillColor);
    IDirectDrawSurface_Unlock(surface, NULL);
    IDirectDrawSurface_Release(surface);
    IDirectDraw_Release(direct_draw);
}

CASE_WITH(wined3d_works_before_and_beside_the_program, "KOTORGL_LOG=debug")
{
    clear_a_direct_draw_surface();
    CHECK(count_log_lines("passes through") > 0);
    CHECK_EQUAL(count_log_lines("driver: "), 0);

    struct window window = open_window();
    struct effect effect = create_effect(&window, 64);
    paint_picture(&window);
    clear_a_direct_draw_surface();
    REQUIRE(wglGetCurrentContext() == window.context);
    apply_effect(&window, &effect);
    CHECK_PICTURE(&window, INVERTED);
    check_whole_frame(&window);
}

static void enter_core_context(const struct window *window, HGLRC share)
{
    static const int version[] = {WGL_CONTEXT_MAJOR_VERSION_ARB, 3, WGL_CONTEXT_MINOR_VERSION_ARB,
                                  2, 0};
    REQUIRE(wglMakeCurrent(window->dc, wglCreateContextAttribsARB(window->dc, share, version)));
    CHECK_EQUAL(get_integer(GL_CONTEXT_PROFILE_MASK), GL_CONTEXT_CORE_PROFILE_BIT);
}

static void check_swap_shows_no_ramp(const struct window *window)
{
    clear_to((struct color){200, 100, 50, 255});
    SwapBuffers(window->dc);
    CHECK_COLOR(read_screen_pixel(window, 5, 5), ((struct color){200, 100, 50, 255}), 0);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_core_profile_context_is_left_to_wine)
{
    struct window window = open_window();
    void(WINAPI * get_from_wine)(GLenum, GLint *) = wine_function("glGetIntegerv");
    PFNGLGETSTRINGIPROC string_from_wine = wine_function("glGetStringi");
    GLint value = 0;

    check_whole_frame(&window);
    enter_core_context(&window, NULL);
    get_from_wine(GL_NUM_EXTENSIONS, &value);
    CHECK_EQUAL(get_integer(GL_NUM_EXTENSIONS), value);
    for (GLint i = 0; i < value; i++)
        CHECK(!strcmp((char *)glGetStringi(GL_EXTENSIONS, i),
                      (char *)string_from_wine(GL_EXTENSIONS, i)));
    CHECK(wglGetProcAddress("wglCreatePbufferARB") == wine_function("wglCreatePbufferARB"));

    /* Nothing is held back, and no name is mapped. */
    GLuint texture = make_texture(GL_TEXTURE_2D, (struct color){0});
    get_from_wine(GL_TEXTURE_BINDING_2D, &value);
    CHECK_EQUAL(value, texture);
    glEnable(GL_BLEND);
    get_from_wine(GL_BLEND, &value);
    CHECK(value);
    glEnable(GL_FRAGMENT_SHADER_ATI);
    CHECK_ERROR(GL_INVALID_ENUM);
    check_swap_shows_no_ramp(&window);

    REQUIRE(wglMakeCurrent(window.dc, window.context));
    check_whole_frame(&window);
}

CASE(a_core_profile_context_shares_textures_by_their_names)
{
    struct window window = open_window();
    struct color texel = {0};

    check_whole_frame(&window);
    GLuint texture = make_texture(GL_TEXTURE_2D, quarter_colors[2]);
    enter_core_context(&window, window.context);
    glBindTexture(GL_TEXTURE_2D, texture);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, &texel);
    CHECK_COLOR(texel, quarter_colors[2], 0);
    check_swap_shows_no_ramp(&window);
}

CASE_WITH(declining_leaves_everything_to_wine, "KOTORGL_DECLINE=on KOTORGL_PROFILE=kotor")
{
    static const char *const names[] = {
        "glActiveTextureARB",  "glBeginFragmentShaderATI",  "glBindProgramARB",
        "wglCreatePbufferARB", "wglGetExtensionsStringARB", "wglMakeContextCurrentARB",
    };
    struct window window = open_window();
    const GLubyte *(WINAPI * string_from_wine)(GLenum) = wine_function("glGetString");

    for (size_t i = 0; i < COUNT_OF(names); i++)
        CHECK_THAT(wglGetProcAddress(names[i]) == wine_function(names[i]), "%s", names[i]);
    CHECK(!strcmp((char *)glGetString(GL_EXTENSIONS), (char *)string_from_wine(GL_EXTENSIONS)));
    CHECK(!has_word((char *)glGetString(GL_EXTENSIONS), "GL_ATI_fragment_shader"));
    CHECK((void *)SetDeviceGammaRamp ==
          GetProcAddress(GetModuleHandleA("gdi32.dll"), "SetDeviceGammaRamp"));
    set_uneven_ramp();
    check_swap_shows_no_ramp(&window);
    CHECK_EQUAL(count_log_lines("standing aside, because the settings ask for it"), 1);
    CHECK_EQUAL(count_log_lines("road: "), 0);
}
