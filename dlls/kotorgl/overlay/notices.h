/* The notice: what has been posted through base/notice.h, in the lower left corner. */
#pragma once

#include "overlay/sheet.h"

/* Posts the greeting, unless this copy of the game has had it from this version. */
void notices_greet(void);

/* Whether there is anything to show. What is not wanted is dropped. */
bool notices_advance(bool are_wanted);
const struct sheet *notices_paint(SIZE window);
