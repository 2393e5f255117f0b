/* Movies and the focus, under a real window manager. */
#include <stdio.h>
#include <unistd.h>

#include "base/file_names.h"
#include "playing.h"

PLAYING_SUITE(display_movies);

/* With only the screen's own mode to choose from, the game could not change to the movies'. */
Test(display_movies, without_the_layer_the_game_minimises_itself)
{
    start_game("800x600", (struct launch){.road = ROAD_STOCK,
                                          .arguments = WORDS("--plain", "--with=menu",
                                                             "--keep-mode", "--movies=1")});
    await_event("frame");
    await_event("left");
}

static bool shows_movie(void)
{
    grab_screen(screen);
    const struct box frame = bounds_of(WHITE);
    return frame.width && !count_lit_outside(frame);
}

/* The film has a white frame. */
static void expect_movie(struct box expected)
{
    await_event("movie began");
    UNTIL(shows_movie());
    /* That may have been half of its first frame. */
    sleep_milliseconds(150);
    grab_screen(screen);
    expect_box(bounds_of(WHITE), expected, 1, "the movie");
}

/* Looks at a row of the screen as often as it can, until the event has come once more. */
static void expect_no_desktop_until(const char *event, const char *keys)
{
    const int before = count_events(event);
    int sightings = 0;

    xdotool("key %s", keys);
    UNTIL(count_events(event) > before)
    {
        grab_screen((struct box){0, screen.height / 2, screen.width, 1});
        sightings += bounds_of(DESKTOP_COLOR).width > 0;
    }
    cr_expect_eq(sightings, 0, "the desktop showed before '%s'", event);
}

static void expect_game_to_go_on(void)
{
    expect_picture();
    const struct box button = bounds_of(button_color(3));
    cr_expect_str_eq(click(button.x + 1, button.y + 1), "button 3");
}

static void expect_logos_and_a_movie(struct box expected)
{
    expect_movie(expected);
    expect_no_desktop_until("frame", "space");
    /* By then the window manager has moved the focus on from the movie's window. */
    expect_picture();
    expect_no_desktop_until("movie began", "m");
    expect_movie(expected);
    expect_no_desktop_until("frame", "space");
    expect_game_to_go_on();
    cr_expect_eq(count_events("left"), 0);
    cr_expect_eq(count_events("covered the screen"), 0);
}

Test(display_movies, they_fill_the_screen_and_the_game_stays)
{
    start_game("1024x768",
               (struct launch){.program = DEMO_WITH_BINK,
                               .arguments = WORDS("--logos", "--movie-frames=0", "--with=menu")});
    expect_logos_and_a_movie(fitted(640, 272));
    cr_expect_eq(count_events("mode 640x480"), 2);
    quit_game();
}

/* The mode is wide, as after a widescreen patch, and the game's own scale would overflow it. */
Test(display_movies, a_tall_one_fits_even_if_bink_is_not_imported)
{
    const char *directory = make_directory();
    static const char ini[] = "[Graphics Options]\r\nWidth=1120\r\nHeight=600\r\n";

    write_file(text("%s/swkotor.ini", directory), ini, strlen(ini));
    start_game("1120x600", (struct launch){.road = ROAD_DIRECT,
                                           .directory = directory,
                                           .environment = WORDS("MOCK_DRIVER=queries"),
                                           .arguments = WORDS("--any-size", "--keep-mode",
                                                              "--logos", "--movie-size=640x480",
                                                              "--with=menu", "--movie-frames=0")});
    expect_logos_and_a_movie(fitted(640, 480));
    cr_expect_eq(count_events("mode"), 1);

    /* The mock prints at each swap, as an overlay would see it. One is the load screen's. */
    int swaps = 0;
    for (const char *rest = quit_game().output; (rest = strstr(rest, "asked in this frame"));
         rest++)
        swaps++;
    cr_expect_eq(swaps, count_events("frame") + 1);
}

Test(display_movies, a_start_does_not_count_as_failed_while_one_plays_on)
{
    const char *directory = make_directory(), *count = text("%s/" STARTS_NAME, directory);

    start_game("800x600", (struct launch){.program = DEMO_WITH_BINK,
                                          .directory = directory,
                                          .arguments = WORDS("--logos", "--keep-mode",
                                                             "--movie-frames=0", "--with=menu")});
    await_event("movie began");
    cr_expect_eq(access(count, F_OK), 0);
    UNTIL(access(count, F_OK) != 0);
    xdotool("key space");
    await_event("frame");
    cr_expect_eq(access(count, F_OK), 0);
    quit_game();
}

/* A movie's window has a place of its own in the window manager's list. */
static void leave_and_return(int own_windows)
{
    switch_window(own_windows);
    await_event("left");
    UNTIL((grab_screen((struct box){screen.width / 4, screen.height / 4, 1, 1}),
           bounds_of(DESKTOP_COLOR).width));
    switch_window(1);
    await_event("returned");
    await_event("mode");
    await_event("frame");
}

Test(display_movies, alt_tab_in_one_comes_back_to_a_picture)
{
    start_game("800x600",
               (struct launch){.program = DEMO_WITH_BINK,
                               .arguments = WORDS("--logos", "--movie-frames=0", "--with=menu")});
    await_event("movie began");
    UNTIL(shows_movie());
    leave_and_return(2);
    expect_game_to_go_on();
    cr_expect_eq(count_events("movie was skipped"), 1);
    cr_expect_eq(count_events("left"), 1);
    quit_game();
}

Test(display_movies, alt_enter_gives_a_window_that_is_left_alone)
{
    start_game("800x600", (struct launch){.arguments = WORDS("--with=menu", "--plain")});
    await_event("frame");
    xdotool("key alt+Return");
    await_event("desktop mode");
    await_frame();
    UNTIL(
        (grab_screen(screen), bounds_of(DESKTOP_COLOR).width && bounds_of(button_color(3)).width));
    const struct box button = bounds_of(button_color(3));
    cr_expect_eq(button.width, button_box(3, game.width, game.height).width);
    cr_expect_str_eq(click(button.x + button.width / 2, button.y + button.height / 2), "button 3");

    xdotool("key alt+Return");
    await_event("mode");
    expect_game_to_go_on();
    cr_expect_eq(count_events("left"), 0);
    quit_game();
}

struct inventory {
    long windows, gdi_objects, heap_blocks, x_windows;
};

static struct inventory take_inventory(void)
{
    struct inventory inventory = {.x_windows = count_x_windows()};
    char *rest = NULL;

    xdotool("key i");
    const char *line = await_event("inventory: ");
    cr_log_info("%s", line);
    inventory.windows = strtol(line, &rest, 10);
    inventory.gdi_objects = strtol(strchr(rest, ',') + 1, &rest, 10);
    inventory.heap_blocks = strtol(strchr(rest, ',') + 1, &rest, 10);
    return inventory;
}

/* A key can be lost in the instant at which one window replaces another. */
static void ask_for_movie(void)
{
    enum { FRAMES_OF_PATIENCE = 10 };
    const int modes = count_events("mode");

    for (int attempt = 0; count_events("mode") == modes; attempt++) {
        cr_assert_lt(attempt, 2, "the game gets no keys any more");
        xdotool("key m");
        const int frames = count_events("frame") + FRAMES_OF_PATIENCE;
        UNTIL(count_events("mode") > modes || count_events("frame") > frames);
    }
}

static void play_rounds(int count)
{
    for (int i = 0; i < count; i++) {
        ask_for_movie();
        await_event("movie ended");
        await_event("mode");
        await_event("frame");
        leave_and_return(1);
    }
    await_frame();
}

/* The first rounds fill caches. Wine's cache of DCs may still grow by one or two, of three objects.
 */
Test(display_movies, many_of_them_and_many_returns_leak_nothing)
{
    enum { CACHE_ALLOWANCE = 9 };
    const int rounds = strtol(getenv("TEST_ROUNDS") ?: "1", NULL, 10),
              first_rounds = 1 + rounds / 50;

    start_game("800x600", (struct launch){.program = DEMO_WITH_BINK,
                                          .arguments = WORDS("--movie-frames=2", "--with=menu")});
    await_frame();
    play_rounds(first_rounds);
    const struct inventory before = take_inventory();
    play_rounds(rounds);
    const struct inventory after = take_inventory();
    cr_expect(before.windows && before.gdi_objects);
    /* A later Wine's heap cannot be counted. There, restarts/ counts the layer's own blocks. */
    cr_expect(before.heap_blocks || wine_version() > 800);
    cr_expect_eq(after.windows, before.windows);
    cr_expect_eq(after.x_windows, before.x_windows);
    cr_expect_leq(after.gdi_objects, before.gdi_objects + CACHE_ALLOWANCE);
    cr_expect_leq(after.heap_blocks, before.heap_blocks + CACHE_ALLOWANCE);
    cr_expect_eq(count_events("left"), first_rounds + rounds);
    expect_game_to_go_on();
    quit_game();
}
