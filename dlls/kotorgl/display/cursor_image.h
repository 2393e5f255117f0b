#pragma once

#include "base/util.h"

/* A new cursor, with smooth edges and its hot spot on the same detail. NULL on failure. */
HCURSOR enlarge_cursor(HCURSOR source, float scale);
