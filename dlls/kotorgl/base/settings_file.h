/* The layer's kotorgl.ini and KOTORGL_ variables. */
#pragma once

#include "base/setting_table.h"

/* Also opens the log, and writes a commented kotorgl.ini if there is none. The profiles are the
 * values that the setting "profile" can have, and end with an empty one. */
void settings_load(const struct choice *profiles);
