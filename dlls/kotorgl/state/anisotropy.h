/* The anisotropy setting. It is forced on a mipmapped 2D texture when that is drawn with, except
 * in an interface. */
#pragma once

#include "state/context.h"

/* Before a draw, and before the textures' bindings are sent. */
void anisotropy_send(struct context *context);

/* Before the program asks for a parameter of the bound texture. */
void anisotropy_withdraw(struct context *context, GLenum target);
