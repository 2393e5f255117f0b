/* Picks one from a list of Protons. Each returns NULL if none fits, and none prints or fails. */
#pragma once

#include "steam/protons.h"

/* By a path, by the name of the folder or of the build, or by the start of the folder's name. */
const struct proton *find_named_proton(const struct proton *protons, const char *name);

/* The one at an absolute path, or else the one in the list whose folder has the same name, since
 * Steam may have moved it to another library. */
const struct proton *find_proton_again(const struct proton *protons, const char *path);

/* The one that is picked in Steam for an app, or for STEAM_DEFAULT. */
const struct proton *find_mapped_proton(const struct proton *protons, const struct steam *steam,
                                        const char *app_id);

/* The one for this runtime that is most like the Proton that had this path or name: in its major
 * version, then in its maker, then in its release. Where the name tells nothing, as "" does not, it
 * is the newest. */
const struct proton *find_nearest_proton(const struct proton *protons, const char *runtime,
                                         const char *wanted);
