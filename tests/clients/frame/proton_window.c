/* These need the mock of Proton 11's window. */
#include "small_frame.h"
#include "tests/wine/mocks/controls.h"

static const struct color first = {200, 40, 90, 30}, second = {20, 180, 60, 110};

static struct color blitted_pixel(void)
{
    GLuint framebuffer = 0, texture = make_texture(GL_TEXTURE_2D, (struct color){0});
    struct color texel = {0};

    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    glBlitFramebuffer(0, 0, 1, 1, 0, 0, 1, 1, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, &texel);
    return texel;
}

MANUAL_CASE(the_window_has_the_habits_of_proton_11)
{
    struct window window = open_window_of(WINDOW_WIDTH, WINDOW_HEIGHT, 4);

    clear_to(first);
    CHECK_COLOR(read_pixel(0, 0), first, 0);
    SwapBuffers(window.dc);
    clear_to(second);
    CHECK_COLOR(blitted_pixel(), first, 0);
    CHECK_COLOR(read_pixel(0, 0), second, 0);
    CHECK_COLOR(blitted_pixel(), second, 0);

    SwapBuffers(window.dc);
    CHECK_COLOR(read_pixel(0, 0), first, 0);

    glHint(MOCK_WINDOW_IS_OBJECT, false);
    clear_to(second);
    CHECK_COLOR(blitted_pixel(), second, 0);
    CHECK_ERROR(GL_NO_ERROR);
}

MANUAL_CASE(a_reserved_texture_name_is_used)
{
    open_window();
    glBindTexture(GL_TEXTURE_2D, 0x10000);
    fill_texture(GL_TEXTURE_2D, first);
    glEnable(GL_TEXTURE_2D);
    fill_viewport();
    CHECK_COLOR(read_pixel(5, 5), first, 0);
}

MANUAL_CASE(swaps_without_a_clear_keep_their_brightness)
{
    struct window window = open_window();

    check_whole_frame(&window);
    for (int i = 0; i < 3; i++) {
        CHECK(SwapBuffers(window.dc));
        CHECK_PICTURE(&window, ON_SCREEN | INVERTED | RAMPED);
    }
}

enum moment { AT_CLEAR, ON_PBUFFER, AT_SWAP, MOMENT_COUNT };

/* A switch loses what has been drawn, with or without the layer. So the frame in which it happens
 * has to be whole only if it comes first. */
static void switch_window(const struct window *window, const struct effect *effect,
                          enum moment moment, bool is_object)
{
    if (moment == AT_CLEAR) {
        glHint(MOCK_WINDOW_IS_OBJECT, is_object);
        return;
    }
    paint_picture(window);
    if (moment == ON_PBUFFER)
        glHint(MOCK_WINDOW_IS_OBJECT, is_object);
    apply_effect(window, effect);
    CHECK(moment != ON_PBUFFER || shows_picture(window, INVERTED));
    glHint(MOCK_WINDOW_IS_OBJECT, is_object);
    CHECK(SwapBuffers(window->dc));
}

MANUAL_CASE(the_window_switches_in_mid_frame)
{
    for (int samples = 0; samples <= 4; samples += 4) {
        struct window window = open_window_of(WINDOW_WIDTH, WINDOW_HEIGHT, samples);
        struct effect effect = create_effect(&window, 64);

        for (int i = 0; i < 2 * MOMENT_COUNT; i++) {
            switch_window(&window, &effect, i / 2, i % 2);
            check_whole_frame(&window);
        }
    }
}
