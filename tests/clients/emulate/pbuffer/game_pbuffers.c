/* Pbuffers as the game uses them: nine of them, all drawn by the window's one context. */
#include "offscreen.h"

enum { TARGET_COUNT = 9, SHADOW_TARGETS = 2, HISTORY = TARGET_COUNT - 1, UNITS = 4, FRAMES = 6 };

static struct window window;
static struct target {
    struct offscreen offscreen;
    GLuint texture;
} targets[TARGET_COUNT];

static void switch_to(HDC dc)
{
    REQUIRE(wglMakeContextCurrentARB(dc, dc, window.context));
}

static void draw_to(const struct target *target)
{
    switch_to(target->offscreen.dc);
    glViewport(0, 0, target->offscreen.width, target->offscreen.height);
}

static void create_target(struct target *target, int side)
{
    const int *wishes =
        ATTRIBUTES(WGL_SUPPORT_OPENGL_ARB, 1, WGL_DRAW_TO_PBUFFER_ARB, 1,
                   WGL_BIND_TO_TEXTURE_RGBA_ARB, 1, WGL_RED_BITS_ARB, 8, WGL_GREEN_BITS_ARB, 8,
                   WGL_BLUE_BITS_ARB, 8, WGL_ALPHA_BITS_ARB, 8, WGL_DOUBLE_BUFFER_ARB, 0);
    int format = 0;
    UINT count = 0;

    REQUIRE(wglChoosePixelFormatARB(window.dc, wishes, (FLOAT[]){0}, 1, &format, &count) && count);
    target->offscreen = offscreen_open_format(format, side, side, ATTRIBUTES(RGBA_2D));
    if (target < targets + SHADOW_TARGETS)
        switch_to(target->offscreen.dc);
    else
        REQUIRE(wglMakeCurrent(target->offscreen.dc, window.context));
    target->texture = make_empty_texture(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);
    switch_to(window.dc);
}

/* The texture is unbound before the release. */
static void pass_on(const struct target *source)
{
    glBindTexture(GL_TEXTURE_2D, source->texture);
    bind_front(&source->offscreen);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    draw_texture(GL_TEXTURE_2D);
    glBindTexture(GL_TEXTURE_2D, 0);
    release_front(&source->offscreen);
}

/* As in the blur, each unit binds and releases the same pbuffer. The last unit decides the colour.
 */
static void pass_on_through_four_units(const struct target *source)
{
    for (int unit = 0; unit < UNITS; unit++) {
        glActiveTextureARB(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, source->texture);
        bind_front(&source->offscreen);
        glEnable(GL_TEXTURE_2D);
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
    }
    glBegin(GL_TRIANGLE_STRIP);
    for (int corner = 0; corner < 4; corner++) {
        glMultiTexCoord2iARB(GL_TEXTURE0 + UNITS - 1, corner % 2, corner / 2);
        glVertex2i(corner % 2 * 2 - 1, corner / 2 * 2 - 1);
    }
    glEnd();
    for (int unit = UNITS; unit--;) {
        glActiveTextureARB(GL_TEXTURE0 + unit);
        release_front(&source->offscreen);
        glDisable(GL_TEXTURE_2D);
    }
}

/* The frame's picture goes through every pbuffer in turn, and the last shows it a frame later. */
static void draw_frame(int frame)
{
    glPushAttrib(GL_COLOR_BUFFER_BIT | GL_ENABLE_BIT | GL_FOG_BIT);
    if (frame) {
        pass_on(&targets[HISTORY]);
        CHECK_PAINTED(frame - 1);
    }
    draw_to(&targets[0]);
    glDrawBuffer(GL_FRONT);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    paint_quarters(frame);
    draw_to(&targets[1]);
    pass_on_through_four_units(&targets[0]);
    draw_to(&targets[1]);
    for (int i = 2; i < TARGET_COUNT; i++) {
        draw_to(&targets[i]);
        pass_on(&targets[i - 1]);
    }

    switch_to(window.dc);
    glViewport(0, 0, WINDOW_WIDTH, WINDOW_HEIGHT);
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), GL_FRONT);
    glPopAttrib();
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), GL_BACK);
    pass_on_through_four_units(&targets[HISTORY - 1]);
    CHECK_PAINTED(frame);
    CHECK(SwapBuffers(window.dc));
}

static void destroy_target(const struct target *target)
{
    switch_to(target->offscreen.dc);
    glDeleteTextures(1, &target->texture);
    switch_to(window.dc);
    offscreen_close(&target->offscreen);
}

static void play_with_a_restart(void)
{
    static const int sides[TARGET_COUNT] = {512, 512, 64, 128, 256, 512, 256, 256, 128};

    for (int start = 0; start < 2; start++) {
        window = open_window();
        for (int i = 0; i < TARGET_COUNT; i++)
            create_target(&targets[i], sides[i]);
        CHECK_EQUAL(targets[HISTORY].texture, TARGET_COUNT);
        for (int frame = 0; frame < (start ? 2 : FRAMES); frame++)
            draw_frame(frame);
        for (int i = 0; i < TARGET_COUNT; i++)
            destroy_target(&targets[i]);
        paint_quarters(20);
        CHECK_PAINTED(20);
        CHECK_ERROR(GL_NO_ERROR);
        close_window(&window);
    }
}

CASE(the_games_pbuffer_pattern_works_for_any_program)
{
    play_with_a_restart();
}

/* The shrink filter would take the step from 512 to 256 for a halving, and drop the alpha. */
CASE_WITH(the_games_pbuffer_pattern_works_under_its_profile,
          "KOTORGL_PROFILE=kotor KOTORGL_SHRINK=off")
{
    play_with_a_restart();
}

CASE_WITH(state_and_the_windows_stencil_bits_carry_over_to_a_pbuffer, "KOTORGL_PROFILE=kotor")
{
    window = open_window();
    struct offscreen offscreen = offscreen_open();

    make_texture(GL_TEXTURE_2D, (struct color){200, 100, 50, 128});
    glEnable(GL_TEXTURE_2D);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glClearColor(0.2f, 0.2f, 0, 0);
    glViewport(0, 0, 10, 10);
    /* With no such buffers, both tests pass. */
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_NEVER);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NEVER, 0, 0);

    switch_to(offscreen.dc);
    CHECK_EQUAL(get_integer(GL_STENCIL_BITS), 8);
    CHECK_EQUAL(get_integer(GL_DRAW_BUFFER), GL_BACK);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    fill_viewport();
    CHECK_PIXEL(9, 9, 251, 151, 50, 128);
    CHECK_PIXEL(10, 10, 51, 51, 0, 0);

    glDrawBuffer(GL_FRONT);
    switch_to(window.dc);
    glDrawBuffer(GL_BACK);
    glClear(GL_COLOR_BUFFER_BIT);
    fill_viewport();
    CHECK_PIXEL(9, 9, 51, 51, 0, 0);
    CHECK_ERROR(GL_NO_ERROR);
}
