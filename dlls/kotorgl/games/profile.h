/* How the layer adapts to a game. With no profile it follows the specifications alone. */
#pragma once

struct game_profile {
    /* Runs as the DLL loads, in any program, since the game may be recognised only later. */
    void (*prepare)(void);
    void (*turn_on)(void);
};
