#pragma once

#include <stdbool.h>

/* Whether this is the kotorgl.ini of comments that the layer writes on its first run. A file from
 * a version with other help texts counts as edited, which errs on the side of keeping it. */
bool is_unedited_settings_file(const char *path);
