#pragma once

#include <stdbool.h>

/* Runs a function that reads the program's memory and holds no resource. False if it faulted. */
bool run_guarded(void (*function)(void *), void *argument);
