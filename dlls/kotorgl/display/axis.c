#include "display/axis.h"

static int clamp(int value, int lowest, int highest)
{
    return value > highest ? highest : value < lowest ? lowest : value;
}

/* The pixel of a row of "to" pixels that lies under the middle of one in a row of "from". */
static int rescale(int pixel, int from, int to, bool ties_go_back)
{
    const long long doubled = (2LL * pixel + 1) * to - ties_go_back;

    return (int)((doubled - (doubled < 0 ? 2LL * from - 1 : 0)) / (2LL * from));
}

bool axis_is_in_picture(struct axis axis, int real)
{
    return real >= axis.start && real < axis.start + axis.length;
}

/* On a border it is the one to the left or below, as in the rounding of viewports. */
int axis_to_program(struct axis axis, int real)
{
    return clamp(rescale(real - axis.start, axis.length, axis.size, !axis.is_vertical), 0,
                 axis.size - 1);
}

int axis_to_screen(struct axis axis, int position)
{
    return axis.start + rescale(position, axis.size, axis.length, axis.is_vertical);
}

int axis_to_column(struct axis axis, int real, bool is_wide)
{
    const int column = axis_to_program(axis, real);
    const bool has_bars = axis.length < axis.screen;

    if (real <= 0)
        return 0;
    if (real >= axis.screen - 1)
        return axis.size - 1;
    if (axis_is_in_picture(axis, real) && !(is_wide && has_bars))
        return column;
    if (real < FIRST_CALM_COLUMN)
        return 0;
    if (real > axis.screen - LAST_CALM_COLUMN_FROM_END)
        return axis.size - 1;
    return clamp(column, FIRST_CALM_COLUMN, axis.size - LAST_CALM_COLUMN_FROM_END);
}
