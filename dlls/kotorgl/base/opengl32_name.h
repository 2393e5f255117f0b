/* Two modules are named opengl32.dll: the one beside the program, which leads to the layer, and
 * Wine's. Asked for that name, Wine's loader gives whichever it handled last, or else the one that
 * was loaded first. So gdi32, glu32 or a mod could be bound to Wine's, and call past the layer. */
#pragma once

/* Loads Wine's module and renames it in the loader's list, so that only its path finds it. Imports
 * that are already bound to it are pointed at the other module. For DllMain. */
void claim_opengl32_name(void);
