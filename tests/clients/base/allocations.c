/* Each of the layer's allocations fails in turn. */
#include <stdio.h>
#include <stdlib.h>

#include "small_frame.h"
#include "heap.h"

static void use_a_context(const struct window *window)
{
    HGLRC context = wglCreateContext(window->dc);

    if (context && wglMakeCurrent(window->dc, context)) {
        struct effect effect = create_effect(window, 64);
        glNewList(glGenLists(1), GL_COMPILE_AND_EXECUTE);
        glEnable(GL_FOG);
        glEndList();
        paint_picture(window);
        apply_effect(window, &effect);
        SwapBuffers(window->dc);
        destroy_effect(window, &effect);
    }
    CHECK(!context || wglDeleteContext(context));
}

CASE(no_failed_allocation_crashes_or_leaks)
{
    struct window window = open_window();
    int failing = 0;

    check_whole_frame(&window);
    watch_layer_heap();
    do {
        fail_allocation(++failing);
        use_a_context(&window);
        CHECK_THAT(!live_layer_blocks(), "%d blocks leak when allocation %d fails",
                   live_layer_blocks(), failing);
    } while (allocation_has_failed() && !live_layer_blocks());
    fail_allocation(0);
    printf("%d allocations\n", failing - 1);
    CHECK(failing > 10);

    REQUIRE(wglMakeCurrent(window.dc, window.context));
    check_whole_frame(&window);
}

/* Some allocations are made only for the first context. The argument says which one fails. */
MANUAL_CASE(an_allocation_fails_at_the_start)
{
    const PIXELFORMATDESCRIPTOR wanted = {
        .dwFlags = PFD_DOUBLEBUFFER | PFD_DRAW_TO_WINDOW, .cColorBits = 32, .cAlphaBits = 8};
    struct window probe = create_bare_window(1, 1);

    SetPixelFormat(probe.dc, ChoosePixelFormat(probe.dc, &wanted), NULL);
    probe.context = wglCreateContext(probe.dc);
    watch_layer_heap();
    fail_allocation(strtol(case_arguments[0], NULL, 10));
    bool started = wglMakeCurrent(probe.dc, probe.context);
    REQUIRE(allocation_has_failed());
    CHECK_EQUAL(wglGetCurrentContext() != NULL, started);
    CHECK(wglDeleteContext(probe.context));

    struct window window = open_window();
    bool supplied = has_word((const char *)glGetString(GL_EXTENSIONS), "GL_ATI_fragment_shader");
    CHECK_EQUAL(count_log_lines("standing aside, because memory ran out"), !supplied);
    CHECK_EQUAL(started, !supplied);
    if (supplied)
        check_whole_frame(&window);
    paint_picture(&window);
    CHECK_PICTURE(&window, READ_BACK);
}
