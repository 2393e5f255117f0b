#pragma once

/* Asks for the entry points of other vendors' extensions, as the game does with every context,
 * whatever the extension strings say. */
void fetch_unused_names(void);
