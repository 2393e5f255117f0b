/* What the game believes of its screen, and the textures into which it copies it. */
#pragma once

#include "state/context.h"

void kotor_screen_install(void);
void screen_note_viewport(struct context *context);

/* The largest viewport on the window since the window had its present size. That is the size that
 * the game believes in, which a window manager may not have granted. */
SIZE believed_screen_size(const struct context *context);

/* The size of a texture that was last filled by a copy from the screen, and 0 for any other. */
SIZE screen_copy_size(struct context *context, const struct texture *texture);
