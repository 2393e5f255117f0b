/* Runs one of kotorgl's Windows programs through the layer, in a Wine prefix of kotorgl's own. */
#pragma once

/* Returns why it could not be run, or ended badly; else NULL. The program is in the directory,
 * which becomes its working directory. The player's settings do not apply, but for the road. */
const char *run_trial(const char *directory, const char *program);
