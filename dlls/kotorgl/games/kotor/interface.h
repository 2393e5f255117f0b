/* The quads of the game's interface, on a scaled window. Both functions act at glEnd, on the
 * primitive that has been gathered. */
#pragma once

#include "state/context.h"

/* Whether it fills its viewport with no texture. */
bool is_color_fill(const struct context *context);

/* The game draws one texel to a pixel, so its glyphs and tiles have no margins. Enlarged, the outer
 * half texel of each would be blended with whatever lies next to it in the texture. So that border
 * is split off as quads of its own, which repeat the outermost texels. */
void clamp_quads_to_their_texels(struct context *context);
