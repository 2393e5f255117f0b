/* Positions along one side of the screen, in real pixels and in the program's. Pure C. */
#pragma once

#include <stdbool.h>

struct axis {
    int screen;        /* the real length */
    int start, length; /* of the picture within that */
    int size;          /* the length that the program believes in */
    bool is_vertical;
};

/* KOTOR turns its camera while x is at most 2, or at least its width less 2. */
enum { FIRST_CALM_COLUMN = 3, LAST_CALM_COLUMN_FROM_END = 3 };

bool axis_is_in_picture(struct axis axis, int real);

/* The program's pixel under the middle of a real one, or the nearest if that is in a bar. */
int axis_to_program(struct axis axis, int real);

/* The real pixel in the middle of one of the program's. */
int axis_to_screen(struct axis axis, int position);

/* As axis_to_program, but the bars are calm, and only the screen's own edges are the program's. In
 * a wide picture the outermost columns of the program's are calm too, since no edge shows there. */
int axis_to_column(struct axis axis, int real, bool is_wide);
