/* Several threads, each with a context of its own. */
#include "small_frame.h"

enum { THREAD_COUNT = 3, ROUNDS = 12 };

static HANDLE start_thread(LPTHREAD_START_ROUTINE function, void *argument)
{
    return CreateThread(NULL, 0, function, argument, 0, NULL);
}

static void wait_for(HANDLE thread)
{
    while (MsgWaitForMultipleObjects(1, &thread, FALSE, INFINITE, QS_ALLINPUT) == WAIT_OBJECT_0 + 1)
        pump_messages();
    CloseHandle(thread);
}

static DWORD WINAPI draw_frames(void *argument)
{
    const struct window *window = argument;

    REQUIRE(wglMakeCurrent(window->dc, window->context));
    for (int round = 0; round < ROUNDS; round++) {
        struct effect effect = create_effect(window, 64);
        paint_picture(window);
        apply_effect(window, &effect);
        CHECK_PICTURE(window, INVERTED);
        SwapBuffers(window->dc);
        destroy_effect(window, &effect);
    }
    CHECK_ERROR(GL_NO_ERROR);
    CHECK(wglDeleteContext(window->context));
    return 0;
}

CASE(threads_draw_at_once_with_shared_and_separate_contexts)
{
    struct window first = open_window(), windows[THREAD_COUNT];
    HANDLE threads[THREAD_COUNT];

    set_uneven_ramp();
    for (int i = 0; i < THREAD_COUNT; i++) {
        windows[i] = create_bare_window(WINDOW_WIDTH, WINDOW_HEIGHT);
        move_window(&windows[i], 150 * (i + 1));
        SetPixelFormat(windows[i].dc, GetPixelFormat(first.dc), NULL);
        windows[i].context = wglCreateContext(windows[i].dc);
        CHECK(!i || wglShareLists(first.context, windows[i].context));
    }
    for (int i = 0; i < THREAD_COUNT; i++)
        threads[i] = start_thread(draw_frames, &windows[i]);
    for (int i = 0; i < THREAD_COUNT; i++)
        wait_for(threads[i]);
    for (int i = 0; i < THREAD_COUNT; i++)
        CHECK_PICTURE(&windows[i], ON_SCREEN | INVERTED | RAMPED);
    check_whole_frame(&first);
}

static DWORD WINAPI fail_to_take_context(void *argument)
{
    const struct window *window = argument;

    CHECK(!wglGetCurrentContext());
    glEnable(GL_BLEND);
    CHECK(!wglMakeCurrent(window->dc, window->context));
    CHECK_EQUAL(GetLastError(), ERROR_BUSY);
    CHECK(!wglDeleteContext(window->context));
    CHECK_EQUAL(GetLastError(), ERROR_BUSY);
    return 0;
}

static DWORD WINAPI borrow_context(void *argument)
{
    const struct window *window = argument;

    CHECK(wglMakeCurrent(window->dc, window->context));
    CHECK(glIsEnabled(GL_FOG));
    glDisable(GL_FOG);
    paint_picture(window);
    glLineWidth(3);
    CHECK(wglMakeCurrent(NULL, NULL));
    return 0;
}

CASE(a_context_moves_between_threads_only_when_it_is_free)
{
    struct window window = open_window();

    wait_for(start_thread(fail_to_take_context, &window));
    CHECK(!glIsEnabled(GL_BLEND));

    glEnable(GL_FOG);
    wglMakeCurrent(NULL, NULL);
    wait_for(start_thread(borrow_context, &window));
    CHECK(wglMakeCurrent(window.dc, window.context));
    CHECK_PICTURE(&window, READ_BACK);
    CHECK_EQUAL(get_integer(GL_LINE_WIDTH), 3);
    check_whole_frame(&window);
}

static DWORD draws_as_it_ends;

/* The executable's callbacks, such as C++ destructors, run after every DLL has seen the end. */
static void NTAPI draw_last_words(void *module, DWORD reason, void *reserved)
{
    (void)module;
    (void)reserved;
    if (reason != DLL_THREAD_DETACH || GetCurrentThreadId() != draws_as_it_ends)
        return;
    glColor4ub(10, 200, 30, 40);
    fill_viewport();
    CHECK_PIXEL(5, 5, 10, 200, 30, 40);
    draws_as_it_ends = 0;
}

__attribute__((section(".CRT$XLF"),
               used)) static void(NTAPI *const at_thread_end)(void *, DWORD,
                                                              void *) = draw_last_words;

static DWORD WINAPI end_with_context_current(void *argument)
{
    const struct window *window = argument;

    add_context(window, window->context);
    struct effect effect = create_effect(window, 64);
    apply_effect(window, &effect);
    draws_as_it_ends = GetCurrentThreadId();
    glColor3f(1, 0, 0);
    return 0;
}

CASE(a_thread_ends_with_its_context_current)
{
    struct window window = open_window();

    wait_for(start_thread(end_with_context_current, &window));
    CHECK_EQUAL(draws_as_it_ends, 0);
    check_whole_frame(&window);
    CHECK(wglDeleteContext(window.context));
}
