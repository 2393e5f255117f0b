#pragma once

/* Points Wine at a prefix in the cache unless WINEPREFIX is set, and keeps a new one quiet. */
void use_own_wine_prefix(void);
