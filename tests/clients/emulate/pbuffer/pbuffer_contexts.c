/* Pbuffers with a context of their own. */
#include "offscreen.h"

enum sharing { UNSHARED, SHARED };

static HGLRC create_own_context(const struct offscreen *offscreen, const struct window *window,
                                enum sharing sharing)
{
    HGLRC context = wglCreateContext(offscreen->dc);
    REQUIRE(context);
    if (sharing == SHARED)
        REQUIRE(wglShareLists(window->context, context));
    return context;
}

static void check_first_state(const struct offscreen *offscreen, HGLRC context, GLenum buffer)
{
    static const GLenum boxes[] = {GL_VIEWPORT, GL_SCISSOR_BOX};

    REQUIRE(wglMakeCurrent(offscreen->dc, context));
    CHECK(wglGetCurrentContext() == context && wglGetCurrentDC() == offscreen->dc);
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        GLint box[4];
        glGetIntegerv(boxes[i], box);
        CHECK(!box[0] && !box[1] && box[2] == offscreen->width && box[3] == offscreen->height);
    }
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), buffer);
    CHECK_EQUAL(get_integer(GL_READ_BUFFER), buffer);
}

static void check_own_context(const struct window *window, const int *wishes, enum sharing sharing)
{
    struct offscreen offscreen = offscreen_open_with(wishes, ATTRIBUTES(RGBA_2D));
    HGLRC context = create_own_context(&offscreen, window, sharing);
    GLuint texture = make_empty_texture(GL_TEXTURE_2D);

    check_first_state(&offscreen, context, GL_FRONT);
    CHECK_EQUAL(glIsTexture(texture), sharing == SHARED);
    for (int picture = 1; picture <= 3; picture++) {
        offscreen_enter_with(&offscreen, context);
        paint_quarters(picture);
        return_to_window(window);
        if (picture > 1)
            CHECK_SAMPLED(picture - 1);
        bind_front(&offscreen);
        CHECK_SAMPLED(picture);
        release_front(&offscreen);
    }

    /* Each context finds what the other drew, and the released texture sees none of it. */
    offscreen_enter_with(&offscreen, context);
    paint_quarters(4);
    offscreen_enter_with(&offscreen, window->context);
    CHECK_PAINTED(4);
    return_to_window(window);
    CHECK_SAMPLED(3);
    offscreen_paint(&offscreen, window, 5);
    offscreen_enter_with(&offscreen, context);
    CHECK_PAINTED(5);

    paint_quarters(6);
    CHECK_ERROR(GL_NO_ERROR);
    CHECK(wglDeleteContext(context));
    return_to_window(window);
    bind_front(&offscreen);
    CHECK_SAMPLED(6);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_pbuffer_is_drawn_by_a_context_of_its_own)
{
    struct window window = open_window();
    check_own_context(&window, NULL, SHARED);
    check_own_context(&window, NULL, UNSHARED);
}

CASE(a_multisampled_pbuffer_is_drawn_by_a_context_of_its_own)
{
    struct window window = open_window();
    check_own_context(&window, ATTRIBUTES(WGL_SAMPLES_ARB, 4), SHARED);
    check_own_context(&window, ATTRIBUTES(WGL_SAMPLES_ARB, 4), UNSHARED);
}

CASE(every_buffer_of_a_pbuffer_outlives_all_contexts)
{
    struct window window = open_window();
    struct offscreen offscreen =
        offscreen_open_with(ATTRIBUTES(DEPTH_AND_STENCIL, WGL_DOUBLE_BUFFER_ARB, 1), NULL);
    HGLRC context = create_own_context(&offscreen, &window, UNSHARED);

    close_window(&window);
    check_first_state(&offscreen, context, GL_BACK);
    paint_quarters(1);
    CHECK(SwapBuffers(offscreen.dc));
    paint_quarters(2);
    glClearDepth(0.25);
    glClearStencil(77);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glPixelStorei(GL_PACK_ROW_LENGTH, 1000);
    glPixelTransferf(GL_RED_SCALE, 0);
    CHECK(wglMakeCurrent(NULL, NULL) && wglDeleteContext(context));

    GLuint packed = 0;
    offscreen_enter_with(&offscreen, wglCreateContext(offscreen.dc));
    CHECK_PAINTED(2);
    glReadBuffer(GL_FRONT);
    CHECK_PAINTED(1);
    glReadPixels(40, 20, 1, 1, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, &packed);
    CHECK_EQUAL(packed & 0xff, 77);
    CHECK_EQUAL((packed + 0x8000) >> 16, 0x4000);
    CHECK_ERROR(GL_NO_ERROR);
}

/* A thread that stays current on its pbuffer, and paints the next picture at each turn. */
struct painter {
    struct offscreen offscreen;
    HGLRC context;
    HANDLE turn, done;
};

enum { PAINTER_TURNS = 3 };

static DWORD WINAPI run_painter(void *data)
{
    const struct painter *painter = data;

    offscreen_enter_with(&painter->offscreen, painter->context);
    for (int picture = 1; picture <= PAINTER_TURNS; picture++) {
        WaitForSingleObject(painter->turn, INFINITE);
        paint_quarters(picture);
        glFinish();
        CHECK_ERROR(GL_NO_ERROR);
        if (picture == PAINTER_TURNS)
            CHECK(wglMakeCurrent(NULL, NULL));
        SetEvent(painter->done);
    }
    return 0;
}

static void check_painter(const struct window *window, enum sharing sharing)
{
    struct painter painter = {offscreen_open(), NULL, CreateEventW(NULL, FALSE, FALSE, NULL),
                              CreateEventW(NULL, FALSE, FALSE, NULL)};
    painter.context = create_own_context(&painter.offscreen, window, sharing);
    HANDLE thread = CreateThread(NULL, 0, run_painter, &painter, 0, NULL);

    make_empty_texture(GL_TEXTURE_2D);
    for (int picture = 1; picture <= PAINTER_TURNS; picture++) {
        SignalObjectAndWait(painter.turn, painter.done, INFINITE, FALSE);
        if (picture > 1)
            CHECK_SAMPLED(picture - 1);
        bind_front(&painter.offscreen);
        CHECK_SAMPLED(picture);
        release_front(&painter.offscreen);
        glFinish();
    }
    WaitForSingleObject(thread, INFINITE);
    CHECK(wglDeleteContext(painter.context));
    offscreen_close(&painter.offscreen);
    CHECK_ERROR(GL_NO_ERROR);
}

CASE(a_pbuffer_is_drawn_on_another_thread)
{
    struct window window = open_window();
    check_painter(&window, SHARED);
    check_painter(&window, UNSHARED);
}

CASE(a_bound_image_is_shared_wherever_its_texture_is)
{
    struct window window = open_window();
    struct offscreen source = offscreen_open(), target = offscreen_open();
    HGLRC context = create_own_context(&target, &window, SHARED);

    offscreen_paint(&source, &window, 1);
    GLuint texture = make_empty_texture(GL_TEXTURE_2D);
    bind_front(&source);
    offscreen_enter_with(&target, context);
    glBindTexture(GL_TEXTURE_2D, texture);
    CHECK_SAMPLED(1);
    release_front(&source);

    /* Texture 0 keeps its image too, though another context draws. */
    glBindTexture(GL_TEXTURE_2D, 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    bind_front(&source);
    CHECK_SAMPLED(1);
    release_front(&source);
    offscreen_paint(&source, &window, 2);
    bind_front(&source);
    CHECK_SAMPLED(2);
    offscreen_enter_with(&target, context);
    CHECK_SAMPLED(1);
    CHECK_ERROR(GL_NO_ERROR);
}
