/* The value of each setting. */
#pragma once

#include <wchar.h>

/* Each lists its values in the order of the table in setting_table.c. */
enum { HOST_AUTO, HOST_BATCH, HOST_DIRECT };
enum { LOOK_GEFORCE, LOOK_RADEON };
enum { FPS_CAP_AUTO = -1 };
enum { CENSUS_OFF = -1, CENSUS_ON = -2 };
enum { TRACE_OFF, TRACE_ON, TRACE_DUMPED_FRAMES };

enum { SETTING_TEXT_LENGTH = 500 };

extern struct settings {
    int profile, decline, host, log, look, fps_cap;
    int framebuffer, cubemap, bump, shrink, brightness, repairs, normal_maps;
    wchar_t disable_shaders[SETTING_TEXT_LENGTH];
    wchar_t dump_frames[SETTING_TEXT_LENGTH];
    int dump_textures, dump_programs, census, trace, dump_limit;
    wchar_t dump_dir[SETTING_TEXT_LENGTH];
} settings;
