/* Under new WoW64, Wine 10 returns a copy of a mapped buffer. For glMapBuffer it never fills the
 * copy, so the game would lose its meshes at a restart. For glMapBufferRange it does. */
#pragma once

#include "host/gl.h"

/* Needs a current context in its initial state. */
bool mapping_loses_contents(void);

/* Replaces glMapBuffer where mapping_loses_contents is true. */
void *WINAPI map_whole_range(GLenum target, GLenum access);
