/* Contexts that are made, shared and ended at awkward moments. */
#include <string.h>

#include "small_frame.h"

static void check_nothing_is_current(void)
{
    CHECK(!wglGetCurrentContext());
    CHECK(!wglGetCurrentDC());
    CHECK(!glGetString(GL_EXTENSIONS));
}

CASE(a_context_is_deleted_while_current)
{
    struct window window = open_window();

    for (int situation = 0; situation < 4; situation++) {
        struct effect effect = create_effect(&window, 64);

        check_whole_frame(&window);
        if (situation == 1)
            CHECK(wglMakeCurrent(effect.dc, window.context));
        if (situation == 2)
            glNewList(1, GL_COMPILE);
        glPushAttrib(GL_ALL_ATTRIB_BITS);
        fill_viewport();
        if (situation == 3)
            glBegin(GL_TRIANGLES);
        glColor3f(1, 0, 0);

        CHECK(wglDeleteContext(window.context));
        check_nothing_is_current();
        CHECK(!wglDeleteContext(window.context));
        CHECK(!wglMakeCurrent(window.dc, window.context));
        CHECK(wglDestroyPbufferARB(effect.pbuffer));
        window.context = add_context(&window, NULL);
    }
    check_whole_frame(&window);
}

CASE(a_pixel_format_is_set_with_any_descriptor)
{
    PIXELFORMATDESCRIPTOR rubbish, described;
    struct window probe = open_window();
    int format = GetPixelFormat(probe.dc);

    memset(&rubbish, 0xcd, sizeof rubbish);
    for (int i = 0; i < 2; i++) {
        struct window window = create_bare_window(WINDOW_WIDTH, WINDOW_HEIGHT);
        CHECK(SetPixelFormat(window.dc, format, i ? &rubbish : NULL));
        CHECK(DescribePixelFormat(window.dc, format, 0, NULL) >= format);
        CHECK(DescribePixelFormat(window.dc, format, sizeof described, &described));
        CHECK(described.cAlphaBits == 8 && described.cStencilBits == 8);
        window.context = add_context(&window, NULL);
        check_whole_frame(&window);
    }
}

CASE(calls_with_no_context_change_nothing)
{
    glColor3f(1, 0, 0);
    glEnable(GL_BLEND);
    CHECK(!wglGetProcAddress("wglCreatePbufferARB"));
    check_nothing_is_current();

    struct window window = open_window();
    struct effect effect = create_effect(&window, 64);
    const char *extensions = wglGetExtensionsStringARB(window.dc);
    CHECK(wglMakeCurrent(NULL, NULL));
    check_nothing_is_current();

    CHECK(wglGetExtensionsStringARB(window.dc) == extensions);
    CHECK(!wglGetCurrentReadDCARB());
    wglSwapIntervalEXT(0);
    SwapBuffers(window.dc);
    paint_picture(&window);
    glEnable(GL_FRAGMENT_SHADER_ATI);
    glActiveTextureARB(GL_TEXTURE1);
    glMultiTexCoord2fARB(GL_TEXTURE1, 0, 0);
    glDeleteTextures(1, &effect.screen_copy);
    glDeleteFragmentShaderATI(effect.shader);
    CHECK_EQUAL(define_product_shader(0, 1, GL_NONE), 0);
    wglBindTexImageARB(effect.pbuffer, WGL_FRONT_LEFT_ARB);
    wglReleaseTexImageARB(effect.pbuffer, WGL_FRONT_LEFT_ARB);
    CHECK(wglDestroyPbufferARB(create_effect(&window, 32).pbuffer));

    CHECK(wglMakeCurrent(window.dc, window.context));
    CHECK(!glIsEnabled(GL_BLEND) && !glIsEnabled(GL_FRAGMENT_SHADER_ATI));
    paint_picture(&window);
    apply_effect(&window, &effect);
    CHECK_PICTURE(&window, INVERTED);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(the_process_ends_with_everything_alive)
{
    struct window window = open_window();

    check_whole_frame(&window);
    HGLRC second = add_context(&window, window.context);
    struct effect effect = create_effect(&window, 64);
    apply_effect(&window, &effect);
    CHECK(wglMakeCurrent(effect.dc, second));
    glNewList(1, GL_COMPILE_AND_EXECUTE);
    glBegin(GL_TRIANGLES);
    glVertex2f(0, 0);
}

CASE(contexts_share_only_before_their_first_use)
{
    struct window window = open_window();
    struct effect effect = create_effect(&window, 64);
    HGLRC stranger = add_context(&window, NULL), unused = wglCreateContext(window.dc);

    CHECK(!wglShareLists(window.context, stranger));
    CHECK(!glIsTexture(effect.screen_copy));
    CHECK(!wglShareLists(window.context, NULL));
    CHECK(!wglShareLists(NULL, unused));
    CHECK(wglShareLists(window.context, unused));
    CHECK(!wglShareLists(stranger, unused));

    /* The objects stay when the context that made them goes, also for a member of a member. */
    CHECK(wglDeleteContext(window.context));
    CHECK(wglGetCurrentContext() == stranger);
    CHECK(!wglShareLists(window.context, wglCreateContext(window.dc)));
    add_context(&window, unused);
    CHECK(glIsTexture(effect.screen_copy));
    CHECK(make_texture(GL_TEXTURE_2D, (struct color){0}) > effect.screen_copy);
    paint_picture(&window);
    apply_effect(&window, &effect);
    CHECK_PICTURE(&window, INVERTED);
    CHECK_ERROR(GL_NO_ERROR);
}
