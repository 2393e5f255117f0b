/* What is particular to KOTOR. Without it the layer follows the specifications alone. */
#pragma once

/* Does nothing unless the profile setting selects the game. */
void kotor_profile_install(void);
