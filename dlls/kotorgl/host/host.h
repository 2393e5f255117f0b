/* Finds the host's functions. */
#pragma once

#include "host/functions.h"

/* If set before host_load, what it returns is called in place of each function of Wine's. */
extern PROC (*host_tap)(size_t index, PROC function);

/* Loads Wine's opengl32. Until a road is chosen, everything goes through it. */
bool host_load(void);

/* For the direct road: from now on, the table holds Wine's functions themselves. */
void host_bypass_batch(void);

/* The rest need a current context. */

void host_replace_map_buffer(PROC function);

/* Whether Wine offers the function under this very name. */
bool host_find(size_t index);

/* The same, but any alias will do, and then stands in under this name. */
bool host_find_or_alias(size_t index);

#define HOST_HAS(name) host_find_or_alias(HOST_INDEX(name))
