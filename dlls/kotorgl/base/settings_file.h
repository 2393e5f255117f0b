/* The layer's kotorgl.ini and KOTORGL_ variables. */
#pragma once

#include "base/settings_reader.h"
#include "base/util.h"

/* Also opens the log, and writes a commented kotorgl.ini if there is none. The profiles are the
 * values that the setting "profile" can have, and end with an empty one. */
void settings_load(const struct choice *profiles);

/* The rest is for the swap of a window, and one thread at a time. */

/* What the file and the variables say now. It differs from the settings in force where a change
 * waits for a restart. */
const struct settings_reading *settings_stored(void);
/* Goes up whenever that changes. */
uint32_t settings_version(void);

/* Whether the layer has set it otherwise for this run, as in safe mode. */
bool settings_overrule(const struct setting *setting);

/* Takes up the file if it has been saved. It costs nothing otherwise. */
void settings_follow_file(void);

/* Applies and saves a valid value. Returns Windows's error if it could only be applied. */
DWORD settings_change(const struct setting *setting, const char *text);
