/* Pure C. */
#pragma once

#include <stdbool.h>

/* In pixels from the top left corner of a picture. Right and bottom are just outside it. */
struct box {
    int left, top, right, bottom;
};

static inline bool box_holds(struct box box, int x, int y)
{
    return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}
