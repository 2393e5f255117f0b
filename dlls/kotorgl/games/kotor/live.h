/* The look, the shrink filter and the replaced shaders, which can change while the game runs. */
#pragma once

/* Applies their settings, now and whenever those change. */
void kotor_live_install(void);
