/* What is particular to KOTOR. Without it the layer follows the specifications alone. */
#pragma once

/* For DllMain. Unless the settings or the file name decide, the executable is looked at when a
 * context first becomes current. */
void kotor_profile_install(void);
