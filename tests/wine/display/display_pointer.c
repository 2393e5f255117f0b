/* A real pointer over the stand-in, under a real window manager. */
#include <math.h>
#include <stdio.h>

#include "playing.h"

PLAYING_SUITE(display_pointer);

enum { CURSOR_WIDTH = 15, CURSOR_HEIGHT = 23 };
/* The fourth marker lies across the left edge of a 4:3 picture. */
enum { MARKER_IN_STRIP = 2, MARKER_ON_EDGE = 3, FIRST_INNER_MARKER = 4 };

static struct box marker_bounds(int marker)
{
    return bounds_of(
        RGB(marker_channel(marker, 0), marker_channel(marker, 1), marker_channel(marker, 2)));
}

static const char *click_middle(struct box box)
{
    return click(box.x + box.width / 2, box.y + box.height / 2);
}

/* To the very pixel, wherever the screen shows each button. */
static void expect_buttons_hit(void)
{
    for (int i = 0; i < BUTTON_COUNT; i++) {
        const struct box box = bounds_of(button_color(i));
        const bool is_last_corner = i % 2;
        const int x = box.x + is_last_corner * (box.width - 1), step = is_last_corner ? 1 : -1;
        const int y = box.y + is_last_corner * (box.height - 1);

        cr_expect_str_eq(click(x, y), text("button %d", i));
        cr_expect_str_eq(i < 2 ? click(x + step, y) : click(x, y + step), "nothing", "button %d",
                         i);
    }
}

static void expect_inner_markers_hit(void)
{
    for (int i = FIRST_INNER_MARKER; i < FIRST_INNER_MARKER + 2; i++)
        cr_expect_str_eq(click_middle(marker_bounds(i)), text("marker %d", i));
}

static const char *move_to(int x, int y)
{
    xdotool("mousemove %d %d", x, y);
    return await_event("pointer ");
}

static int game_column_at(int x)
{
    return strtol(move_to(x, screen.height / 2), NULL, 10);
}

/* The click after it shows that the game was listening. */
static void expect_no_click_at(int x, int y)
{
    const int clicks = count_events("click"), releases = count_events("release");

    xdotool("mousemove %d %d click 1", x, y);
    await_frame();
    cr_expect_str_eq(click(screen.width / 2, screen.height - 1), "nothing");
    await_frame();
    cr_expect_eq(count_events("click"), clicks + 1);
    cr_expect_eq(count_events("release"), releases + 1);
}

static void expect_only_true_edges_to_turn(void)
{
    cr_expect_eq(game_column_at(picture.x - 1), 3);
    cr_expect_eq(game_column_at(picture.x + picture.width), game.width - 3);
    cr_expect_eq(game_column_at(3), 3);
    cr_expect_eq(game_column_at(screen.width - 3), game.width - 3);
    await_frame();
    cr_expect_eq(count_events("turning"), 0);

    xdotool("mousemove 0 %d", screen.height / 2);
    await_event("turning left");
    /* Far enough to reach any second monitor. */
    xdotool("mousemove %d %d", desktop_width - 1, screen.height / 2);
    await_event("turning right");
    int x, y;
    pointer_position(&x, &y);
    cr_expect_eq(x, screen.width - 1);
}

static void expect_cursor_to_grow(void)
{
    const double scale = fmax(1, (double)picture.height / game.height);
    const int reach = ceil(scale / 2);

    expect_box(cursor_bounds(),
               (struct box){-reach + 1, -reach + 1, CURSOR_WIDTH * scale, CURSOR_HEIGHT * scale}, 2,
               "the cursor");
}

static void expect_wheel_at_pointer(void)
{
    const char *place = move_to(picture.x + picture.width / 3, picture.height / 5);

    xdotool("click 4");
    cr_expect_str_eq(await_event("wheel "), text("120 at %s", place));
}

/* The key takes the menu away, which is quicker to draw than the world. */
Test(display_pointer, it_hits_what_it_points_at)
{
    FOR_EACH_SIZE("1280x1024")
    {
        start_game(size, (struct launch){.arguments = WORDS("--with=menu")});
        expect_picture();
        expect_buttons_hit();
        expect_cursor_to_grow();
        expect_wheel_at_pointer();
        expect_no_click_at(picture.x - 1, screen.height / 2);
        xdotool("key o");
        await_frame();
        UNTIL((grab_screen(screen), marker_bounds(FIRST_INNER_MARKER).width));
        expect_inner_markers_hit();
        xdotool("key o");
        expect_only_true_edges_to_turn();
        quit_game();
    }
}

/* The game hides the pointer meanwhile, and then puts it back where it believes that it was. */
static void expect_right_button_to_turn(int x, int y)
{
    int new_x, new_y;

    xdotool("mousemove %d %d mousedown 3", x, y);
    await_event("looking");
    xdotool("mousemove_relative 20 0 sleep 0.05 mousemove_relative 20 0");
    await_event("looked right");
    xdotool("mouseup 3");
    await_event("looked\r");
    await_frame();
    pointer_position(&new_x, &new_y);
    cr_expect(new_x == x && new_y == y, "it is back at %d,%d", new_x, new_y);
}

Test(display_pointer, a_wide_picture_takes_clicks_as_a_fitted_one_does)
{
    start_game("800x600", (struct launch){.environment = WORDS("KOTORGL_DISPLAY=wide")});
    await_frame();
    UNTIL((grab_screen(screen), marker_bounds(MARKER_IN_STRIP).width));
    const struct box in_strip = marker_bounds(MARKER_IN_STRIP);
    const struct box on_edge = marker_bounds(MARKER_ON_EDGE);
    const int row = on_edge.y + on_edge.height / 2;
    cr_assert_lt(in_strip.x + in_strip.width, picture.x);

    expect_inner_markers_hit();
    cr_expect_str_eq(click_middle(bounds_of(button_color(1))), "button 1");
    cr_expect_str_eq(click(picture.x, row), text("marker %d", MARKER_ON_EDGE));
    expect_no_click_at(in_strip.x + in_strip.width / 2, row);
    /* No edge shows there. */
    cr_expect_eq(game_column_at(picture.x), 3);
    expect_right_button_to_turn(picture.x / 2, row);
    cr_expect_eq(count_events("turning"), 0);
    quit_game();
}

/* The turret would drift if the centre came back changed, and miss a move of one pixel if that
 * were scaled. */
Test(display_pointer, a_recentring_game_gets_the_pointers_own_travel)
{
    FOR_EACH_SIZE("1024x768")
    {
        start_game(size, (struct launch){.arguments = WORDS("--with=turret,menu")});
        for (int i = 0; i < 3; i++)
            await_frame();
        cr_expect_eq(count_events("aim"), 0);

        /* A move that comes while the game is recentring is lost, with or without the layer. */
        UNTIL(count_events("aim"))
        {
            xdotool("mousemove_relative -- 1 -7");
            await_frame();
        }
        cr_expect_eq(count_events("aim 1,-7\r"), 1);
        await_frame();
        cr_expect_eq(count_events("aim"), 1);
        quit_game();
    }
}
