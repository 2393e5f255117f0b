/* Two modules are named opengl32.dll: the one beside the program, which leads to the layer, and
 * Wine's. Asked for that name, Wine's loader gives whichever it handled last, or else the one that
 * was loaded first. So gdi32, glu32 or a mod could be bound to Wine's, and call past the layer. */
#pragma once

/* Loads Wine's, and leaves the name to the other. Whatever has been bound to Wine's by name is
 * moved over. Wine's can still be loaded by its path. For DllMain. */
void claim_opengl32_name(void);
