/* Windows that change, and DCs that come and go. */
#include <stdlib.h>

#include "small_frame.h"

/* Wine moves windows on one X connection and draws on another. Asking for the cursor is a round
 * trip on the first, unless Wine has learnt its place in the last 100 ms. */
static void wait_for_x_server(void)
{
    POINT cursor;

    pump_messages();
    Sleep(110);
    GetCursorPos(&cursor);
}

static void resize(const struct window *window, int width, int height)
{
    SetWindowPos(window->handle, NULL, 0, 0, width, height, SWP_NOMOVE | SWP_NOZORDER);
    wait_for_x_server();
}

static void change_resolution(DEVMODEA *mode, int expected_width)
{
    CHECK_EQUAL(ChangeDisplaySettingsA(mode, mode ? CDS_FULLSCREEN : 0), DISP_CHANGE_SUCCESSFUL);
    pump_messages();
    CHECK_EQUAL(GetSystemMetrics(SM_CXSCREEN), expected_width);
}

static void go_through_changes(int samples)
{
    DEVMODEA movie_mode = {.dmSize = sizeof movie_mode,
                           .dmFields = DM_PELSWIDTH | DM_PELSHEIGHT,
                           .dmPelsWidth = 640,
                           .dmPelsHeight = 480};
    int desktop_width = GetSystemMetrics(SM_CXSCREEN);
    struct window window = open_window_of(WINDOW_WIDTH, WINDOW_HEIGHT, samples);

    check_whole_frame(&window);

    change_resolution(&movie_mode, 640);
    check_whole_frame(&window);

    ShowWindow(window.handle, SW_MINIMIZE);
    pump_messages();
    paint_picture(&window);
    read_pixel(0, 0);
    SwapBuffers(window.dc);
    CHECK_ERROR(GL_NO_ERROR);

    change_resolution(NULL, desktop_width);
    ShowWindow(window.handle, SW_RESTORE);
    wait_for_x_server();
    check_whole_frame(&window);

    resize(&window, 230, 110);
    check_whole_frame(&window);
    resize(&window, 0, 0);
    SwapBuffers(window.dc);
    resize(&window, 64, 96);
    check_whole_frame(&window);
    close_window(&window);
}

CASE(the_picture_fills_a_window_that_changes)
{
    enter_virtual_desktop();
    go_through_changes(0);
    go_through_changes(0);
}

CASE(the_picture_fills_a_multisampled_window_that_changes)
{
    enter_virtual_desktop();
    go_through_changes(2);
}

CASE(drawing_goes_on_after_the_current_dc_is_released)
{
    struct window window = open_window();

    set_uneven_ramp();
    ReleaseDC(window.handle, window.dc);
    paint_picture(&window);
    CHECK_PICTURE(&window, READ_BACK);
    window.dc = GetDC(window.handle);
    CHECK(SwapBuffers(window.dc));
    CHECK_PICTURE(&window, ON_SCREEN | RAMPED);
    check_whole_frame(&window);
}

static void take_turns(bool lets_go_between)
{
    struct window window = open_window();

    check_whole_frame(&window);
    if (lets_go_between)
        wglMakeCurrent(NULL, NULL);
    add_context(&window, NULL);
    paint_picture(&window);
    glFlush();
    if (lets_go_between)
        wglMakeCurrent(NULL, NULL);
    wglMakeCurrent(window.dc, window.context);
    CHECK_PICTURE(&window, READ_BACK);
    SwapBuffers(window.dc);
    CHECK_PICTURE(&window, ON_SCREEN | RAMPED);
}

CASE(contexts_take_turns_on_one_window)
{
    const char *(*wine_version)(void) =
        (void *)GetProcAddress(GetModuleHandleA("ntdll"), "wine_get_version");

    take_turns(true);
    /* Wine 11 gives a context buffers of its own if another still has the window. */
    if (strtol(wine_version(), NULL, 10) < 11)
        take_turns(false);
}

/* To delete a context that shares objects, the layer makes it current for a moment. */
CASE(a_context_stays_on_its_window_when_the_dc_has_gone_to_another)
{
    struct window window = open_window();
    HGLRC doomed = add_context(&window, window.context);
    struct window neighbour = create_bare_window(WINDOW_WIDTH, WINDOW_HEIGHT);

    move_window(&neighbour, 300);
    SetPixelFormat(neighbour.dc, GetPixelFormat(window.dc), NULL);
    wglMakeCurrent(window.dc, window.context);
    ReleaseDC(window.handle, window.dc);
    for (int i = 0; i < 100 && WindowFromDC(window.dc) != neighbour.handle; i++)
        GetDC(neighbour.handle);
    REQUIRE(WindowFromDC(window.dc) == neighbour.handle);

    CHECK(wglDeleteContext(doomed));
    CHECK(wglGetCurrentContext() == window.context);
    paint_picture(&window);
    CHECK(SwapBuffers(GetDC(window.handle)));
    CHECK_PICTURE(&window, ON_SCREEN);
}

CASE(a_context_outlives_its_window)
{
    struct window first = open_window();
    struct effect effect = create_effect(&first, 64);
    int format = GetPixelFormat(first.dc);

    check_whole_frame(&first);
    DestroyWindow(first.handle);
    CHECK(!SwapBuffers(first.dc));

    struct window second = create_bare_window(80, 120);
    REQUIRE(SetPixelFormat(second.dc, format, NULL));
    REQUIRE(wglMakeCurrent(second.dc, first.context));
    paint_picture(&second);
    apply_effect(&second, &effect);
    SwapBuffers(second.dc);
    CHECK_PICTURE(&second, ON_SCREEN | INVERTED | RAMPED);
    CHECK_ERROR(GL_NO_ERROR);
}
