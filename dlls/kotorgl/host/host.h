/* Finds the host's functions, and chooses the road to them. */
#pragma once

#include "host/functions.h"

/* If set before host_load, what it returns is called in place of each function of Wine's. */
extern PROC (*host_tap)(size_t index, PROC function);

/* Loads Wine's opengl32. Until a road is chosen, everything goes through it. */
bool host_load(HMODULE own_module);

/* Whether calls wait in a batch. */
extern bool host_has_batch;

/* The rest need a current context. */

/* Does its work once, and logs which road it took and why. */
void host_choose_road(void);

/* Whether Wine offers the function under this very name. */
bool host_find(size_t index);

/* The same, but any alias will do, and then stands in under this name. */
bool host_find_or_alias(size_t index);

#define HOST_HAS(name) host_find_or_alias(HOST_INDEX(name))
