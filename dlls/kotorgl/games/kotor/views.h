/* Tells the game's world from its interface by their GL calls, and widens the world under
 * display=wide. docs/internals/scaling.md has the signatures. */
#pragma once

#include "state/context.h"

void kotor_views_install(void);

/* These share their quirks with other parts of the profile. */
void views_note_draw(struct context *context);
void views_note_clear(struct context *context, GLbitfield mask);
void views_note_scene(struct context *context);
void views_note_viewport(struct context *context);
