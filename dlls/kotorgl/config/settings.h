/* kotorgl.ini and the KOTORGL_ variables, read once when the DLL loads. */
#pragma once

/* Each lists its values in the order of the table in settings.c, the default first. */
enum { PROFILE_AUTO, PROFILE_KOTOR, PROFILE_GENERIC };
enum { HOST_AUTO, HOST_BATCH, HOST_DIRECT };

extern struct settings {
    int profile;
    int decline;
    int host;
    int log;
} settings;

/* Also opens the log, and writes a commented kotorgl.ini if there is none. */
void settings_load(void);
