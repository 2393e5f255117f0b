/* XInput's gamepads work the panel. The game itself knows none. */
#pragma once

/* From now on, holding Back and Start opens and closes the panel. */
void gamepad_watch_for_chord(void);

/* For every swap while the panel is open. */
void gamepad_read(void);
