/* Brightness in movies. Bink draws them without GL, into a window and on a thread of their own. */
#pragma once

/* Takes over the executable's imports from binkw32.dll, if it has any. */
void movies_install(void);
