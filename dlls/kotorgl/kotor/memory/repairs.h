/* The repairs in the game's memory. */
#pragma once

/* Not for DllMain, when Steam's code is still encrypted. Once it has decided, it only keeps the
 * dispatch wrapper in place. */
void repairs_attempt(void);
