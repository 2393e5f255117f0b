/* What the player has set in Steam. Its files are only read, since Steam writes them from memory.
 */
#pragma once

#include "steam/steam.h"

/* The app id under which Steam keeps the tool for all games that have none of their own. */
#define STEAM_DEFAULT "0"

bool has_readable_settings(const struct steam *steam);

/* The internal name of the compatibility tool that is picked for an app, or NULL. */
const char *mapped_tool(const struct steam *steam, const char *app_id);

/* The same, or else the default. */
const char *effective_tool(const struct steam *steam, const char *app_id);

/* Those of the account that used the app last: "" if it has none, NULL if they cannot be read. */
const char *saved_launch_options(const struct steam *steam, const char *app_id);
