/* Loads the programs that the game's shaders will need, so that none is generated in play. */
#pragma once

#include "state/context.h"

/* Does that if a shader has been defined since. The game's first clear after a start or a restart
 * is the moment: it begins the load screen, and never comes in a context that only plays a movie.
 */
void warm_up_at_clear(struct context *context);
void warm_up_note_shader(struct context *context);
