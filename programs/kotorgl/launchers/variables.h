/* The values that make Wine load the layer, as a launcher stores them among the player's own. A
 * value that is not set is NULL. */
#pragma once

#include "util/text.h"

enum variable {
    VARIABLE_OVERRIDES,
    VARIABLE_OPENGL32, /* its one entry for opengl32, in a launcher that keeps a table of them */
    VARIABLE_DLL_PATH,
    VARIABLE_LIBRARIES,
};

const char *variable_name(enum variable variable);

/* Its name as a table with these keys spells it, such as "opengl32.dll". A second key for the same
 * DLL might lose against the first. */
const char *key_among(struct strings keys, enum variable variable);

/* Whether it has the entry of some kotorgl. For an override: whether Wine would load the layer. */
bool has_layer(enum variable variable, const char *value);

/* Without any entry for opengl32, or any folder of a kotorgl. Never NULL. */
const char *without_layer(enum variable variable, const char *value);

/* With the entry for the kotorgl whose lib/kotorgl is given, in place of any earlier one. It may be
 * "", since WINEDLLPATH cannot hold a colon. */
const char *with_layer(enum variable variable, const char *value, const char *libraries);

/* The load order that a WINEDLLOVERRIDES gives opengl32, such as "n,b". NULL if it gives none. */
const char *opengl32_order(const char *overrides);
