/* Stands between kotorgl.dll and its C library's heap. */
#pragma once

#include <stdbool.h>

/* The rest applies to what the layer allocates after this. */
void watch_layer_heap(void);

/* The nth allocation from now fails, and no other. 0 takes that back. */
void fail_allocation(int n);
bool allocation_has_failed(void);

/* Blocks allocated, less blocks freed. */
int live_layer_blocks(void);
