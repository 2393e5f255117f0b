/* The shrink filter. The game reduces the screen to 512 pixels with one bilinear sample each, and
 * so misses most of a large screen: small lights and shadow edges flicker as they move. Here those
 * draws, and the three halvings after them, weigh every source pixel with a triangle. */
#pragma once

struct context;
struct pbuffer;

/* Gives the game's pbuffers 16 bits a channel, since one small light is a fraction of an 8-bit
 * step by the last halving. */
void shrink_adapt_pbuffer(struct pbuffer *pbuffer);

void shrink_before_primitive(struct context *context);
void shrink_destroy(struct context *context);
