#pragma once

#include <stdbool.h>

/* Newer Wines translate the names of objects, and a bind that went round Wine would then pick the
 * wrong one. Needs the unixlib, and a current context in its initial state. */
bool names_reach_driver_unchanged(void);
