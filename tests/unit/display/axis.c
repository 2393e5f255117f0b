/* Every pixel across, for the game's sizes on screens from 640 to 5120 pixels wide. */
#include "display/axis.h"

#include <criterion/criterion.h>

static void check_every_axis(void (*check)(struct axis axis))
{
    static const int sizes[] = {640, 800, 1024, 1280, 1600};
    static const int screens[][2] = {{640, 640},   {1280, 1000}, {1280, 1066}, {1280, 1278},
                                     {1920, 1440}, {3440, 1920}, {3840, 2880}, {5120, 1920}};

    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        for (size_t j = 0; j < sizeof screens / sizeof *screens; j++) {
            const int screen = screens[j][0], length = screens[j][1];
            for (int is_vertical = 0; is_vertical < 2; is_vertical++)
                check((struct axis){screen, (screen - length) / 2, length, sizes[i], is_vertical});
        }
    }
}

static bool turns_camera(struct axis axis, int column)
{
    return column <= 2 || column >= axis.size - 2;
}

static void check_round_trip(struct axis axis)
{
    int wrong = 0;

    for (int position = 0; axis.length >= axis.size && position < axis.size; position++)
        wrong += axis_to_program(axis, axis_to_screen(axis, position)) != position;
    for (int real = axis.start; axis.length <= axis.size && axis_is_in_picture(axis, real); real++)
        wrong += axis_to_screen(axis, axis_to_program(axis, real)) != real;
    cr_expect_eq(wrong, 0, "%d on %d", axis.size, axis.length);
}

Test(axis, the_coarser_side_comes_back_unchanged)
{
    check_every_axis(check_round_trip);
}

static void check_turning(struct axis axis)
{
    const bool has_bars = axis.start > 0;
    int wrong = 0;

    for (int real = 3; real <= axis.screen - 3; real++) {
        const int column = axis_to_column(axis, real, false);
        wrong += axis_is_in_picture(axis, real) ? column != axis_to_program(axis, real)
                                                : turns_camera(axis, column);
        wrong += has_bars && turns_camera(axis, axis_to_column(axis, real, true));
    }
    cr_expect_eq(wrong, 0, "%d on %d of %d", axis.size, axis.length, axis.screen);
    for (int is_wide = 0; is_wide < 2; is_wide++) {
        cr_expect_eq(axis_to_column(axis, 0, is_wide), 0);
        cr_expect_eq(axis_to_column(axis, -500, is_wide), 0);
        cr_expect_eq(axis_to_column(axis, axis.screen - 1, is_wide), axis.size - 1);
    }
}

Test(axis, the_screens_edges_turn_the_camera_and_the_bars_do_not)
{
    check_every_axis(check_turning);
}
