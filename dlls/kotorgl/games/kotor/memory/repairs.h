/* The repairs in the game's memory. */
#pragma once

/* Not for DllMain, when Steam's code is still encrypted, nor for under the WGL lock. Once it has
 * decided on every repair, it only keeps the dispatch wrapper in place. */
void repairs_attempt(void);
