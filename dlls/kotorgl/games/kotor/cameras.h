/* Tells the game's world from its interface by their GL calls, and widens the world under
 * display=wide. docs/internals/scaling.md has the signatures. */
#pragma once

#include "state/context.h"

void kotor_cameras_install(void);

/* These share their quirks with other parts of the profile. */
void cameras_note_draw(struct context *context);
void cameras_note_clear(struct context *context, GLbitfield mask);
void cameras_note_viewport(struct context *context);
/* False for a scene within the interface, such as the software cursor's. */
bool cameras_note_scene(struct context *context);
