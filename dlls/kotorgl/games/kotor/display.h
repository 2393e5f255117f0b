/* What the virtual display needs to know of KOTOR: the size in its ini file, and its mods. */
#pragma once

void kotor_display_install(void);

/* For DllMain. The game chooses its mode before its first context, which is when a renamed
 * executable gets its profile. */
void kotor_display_install_if_recognized(void);
