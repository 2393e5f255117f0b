/* The shrink filter. The game reduces the screen to 512 pixels with one bilinear sample each, and
 * so misses most of a large screen: small lights and shadow edges flicker as they move. Here those
 * draws, and the three halvings after them, weigh every source pixel with a triangle. */
#pragma once

#include "state/context.h"

#include <stdbool.h>

void shrink_switch(bool is_on);

/* Loads the programs that the picture's size will need, if the filter is on. */
void shrink_prepare(struct context *context);
