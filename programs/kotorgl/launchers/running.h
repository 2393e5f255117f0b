#pragma once

#include <stdbool.h>

/* Whether this user runs a program of this name, in any letter case, with the same home folder. */
bool is_running(const char *name);
