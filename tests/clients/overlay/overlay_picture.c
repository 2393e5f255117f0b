/* What the overlay shows, and what it leaves alone. */
#include <stdlib.h>
#include <string.h>

#include "player.h"
#include "ramps.h"

static void expect_clean_buffer(GLenum buffer)
{
    static struct color pixels[GAME_WIDTH * GAME_HEIGHT];
    int others = 0;

    glReadBuffer(buffer);
    glReadPixels(0, 0, GAME_WIDTH, GAME_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (size_t i = 0; i < COUNT_OF(pixels); i++)
        others += color_distance(pixels[i], BACKDROP) > 0;
    CHECK_THAT(!others, "%d pixels of buffer %#x are not the game's", others, buffer);
}

/* The line under the first tab is opaque. */
static void expect_overlay_on_screen_alone(struct color backdrop)
{
    static const struct color accent = {96, 190, 255, 255};

    play_frame();
    expect_clean_buffer(GL_FRONT);
    expect_clean_buffer(GL_BACK);
    play_frame();
    const struct color once = read_screen_pixel(&game, GAME_WIDTH - 10, GAME_HEIGHT - 100);
    /* As the game does while it loads. */
    SwapBuffers(game.dc);
    CHECK_COLOR(read_screen_pixel(&game, GAME_WIDTH - 10, GAME_HEIGHT - 100), once, 0);
    CHECK_COLOR(read_screen_pixel(&game, 260, GAME_HEIGHT - 53), accent, 0);
    CHECK_COLOR(read_screen_pixel(&game, 195, 200), backdrop, 0);
    CHECK(shows_hud() && shows_notice() && shows_panel());
    CHECK_ERROR(GL_NO_ERROR);
}

/* The argument is the number of samples. */
MANUAL_CASE(the_overlay_escapes_the_ramp_and_the_games_reads)
{
    const struct ramp ramp = tinted_ramp();

    open_game(atoi(case_arguments[0]));
    tap_panel_key();
    glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 3);
    expect_overlay_on_screen_alone(BACKDROP);
    REQUIRE(SetDeviceGammaRamp(game.dc, (void *)&ramp));
    expect_overlay_on_screen_alone(through_ramp(&ramp, BACKDROP));
    CHECK_EQUAL(get_integer(GL_UNPACK_ROW_LENGTH), 3);
}

/* The argument is "none", "some", or "passing" to wait until it goes. With a sound library beside
 * it, this passes for a build of the game that the repairs do not know. */
MANUAL_CASE(look_for_a_notice)
{
    LoadLibraryA("mss32.dll");
    game = open_window_of(GAME_WIDTH, GAME_HEIGHT, 0);
    play_frame();
    CHECK_EQUAL(shows_notice(), strcmp(case_arguments[0], "none") != 0);
    CHECK(!shows_hud() && !shows_panel());
    if (!strcmp(case_arguments[0], "passing"))
        PLAY_UNTIL((Sleep(200), !shows_notice()));
}

/* Below the eight settings and the one action of the first page, or the nine rows of the second. */
static bool help_has_caution(void)
{
    enum { WIDTH = 260, HEIGHT = 76 };
    const BITMAPINFO format = {
        .bmiHeader = {sizeof format.bmiHeader, WIDTH, HEIGHT, 1, .biBitCount = 32}};
    POINT corner = {GAME_WIDTH - 278, 228};
    HDC screen = GetDC(NULL), copy = CreateCompatibleDC(screen);
    const RGBQUAD *pixels = NULL;
    HBITMAP bitmap = CreateDIBSection(copy, &format, DIB_RGB_COLORS, (void **)&pixels, NULL, 0);
    int amber = 0;

    REQUIRE(pixels != NULL);
    SelectObject(copy, bitmap);
    ClientToScreen(game.handle, &corner);
    BitBlt(copy, 0, 0, WIDTH, HEIGHT, screen, corner.x, corner.y, SRCCOPY);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        amber += pixels[i].rgbRed > pixels[i].rgbBlue + 50;
    DeleteDC(copy);
    DeleteObject(bitmap);
    ReleaseDC(NULL, screen);
    return amber > 20;
}

/* A variable sets the frame cap. */
MANUAL_CASE(the_panel_tells_of_a_variable_and_of_a_restart)
{
    open_game(0);
    tap_panel_key();
    CHECK(shows_panel() && !help_has_caution());
    tap_key(VK_DOWN);
    CHECK(help_has_caution());

    /* The display's shape is live, until it goes to off. */
    tap_key(VK_DOWN);
    CHECK(!help_has_caution());
    tap_key(VK_LEFT);
    CHECK(file_has("kotorgl.ini", "\ndisplay=off") && help_has_caution());

    tap_key(VK_TAB);
    tap_key(VK_DOWN);
    CHECK(help_has_caution());
}

static void play_ten_draws(void)
{
    for (int i = 0; i < 10; i++)
        fill_viewport();
    Sleep(130);
    SwapBuffers(game.dc);
}

/* Ten rectangles reach the driver as one draw. The HUD takes one, and keeping it out of the game's
 * frame another. */
MANUAL_CASE(the_hud_counts_draws_across_a_restart_of_the_renderer)
{
    static const char line[] = "HUD: Draws 10 \u2192 3, 70% saved";

    for (int start = 0; start < 2; start++) {
        const int before = count_log_lines(line);
        game = open_window_of(GAME_WIDTH, GAME_HEIGHT, 0);
        for (int frame = 0; frame < 20 && count_log_lines(line) == before; frame++)
            play_ten_draws();
        CHECK(count_log_lines(line) > before);
        close_window(&game);
    }
}

/* With dump_frames=key or without. The test looks at the files. */
MANUAL_CASE(take_a_screenshot_and_a_dump_from_the_panel)
{
    open_game(0);
    tap_panel_key();
    for (const int *key = (int[]){VK_UP, VK_UP, VK_RETURN, VK_PRIOR, VK_UP, VK_UP, 0}; *key; key++)
        tap_key(*key);
    CHECK_EQUAL(count_log_lines("saved kotorgl-screenshots/"), 1);
    CHECK_EQUAL(count_log_lines("dumped "), 0);

    tap_key(VK_RETURN);
    play_frame();
    glActiveTexture(GL_TEXTURE1);
    fill_viewport();
    glDrawRangeElements(GL_POINTS, 0, 0, 1, GL_UNSIGNED_BYTE, "");
    tap_panel_key();
    play_frame();
    play_frame();
    CHECK_EQUAL(count_log_lines("dumped frame-000011 (draws: 2)"), 1);
    CHECK_EQUAL(count_log_lines("dumped "), 1);

    tap_key(VK_F11);
    play_frame();
    CHECK_EQUAL(count_log_lines("dumped "), getenv("KOTORGL_DUMP_FRAMES") ? 2 : 1);
    CHECK_ERROR(GL_NO_ERROR);
}
