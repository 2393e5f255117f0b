#pragma once

/* Removes the Wine prefixes and the demo from kotorgl's cache, and names what it leaves there. */
void clear_cache(void);
