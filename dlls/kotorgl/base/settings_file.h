/* kotorgl.ini and the KOTORGL_ variables, read once when the DLL loads. */
#pragma once

/* Also opens the log, and writes a commented kotorgl.ini if there is none. */
void settings_load(void);
