#include "launch/own_prefix.h"

#include <stdbool.h>
#include <stdlib.h>

#include "util/locations.h"
#include "util/text.h"

void use_own_wine_prefix(void)
{
    if (!variable("WINEPREFIX"))
        setenv("WINEPREFIX", cache_directory("demo-prefix"), true);
    /* A new prefix would offer to download Mono and Gecko, and add to the desktop's menus. */
    setenv("WINEDLLOVERRIDES",
           join_lists("mscoree,mshtml,winemenubuilder.exe=", ';', variable("WINEDLLOVERRIDES")),
           true);
}
