/* Keeps DirectInput's keyboard, mouse and joysticks from the program while the panel has the input.
 */
#pragma once

/* For DllMain. */
void direct_input_watch(void);

/* For every swap. It acts once, when the program has loaded DirectInput. */
void direct_input_intercept(void);
