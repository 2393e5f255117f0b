/* The value of each setting. Pure C. */
#pragma once

enum { HOST_AUTO, HOST_BATCH, HOST_DIRECT };
enum { LOOK_GEFORCE, LOOK_RADEON };
enum display_setting { DISPLAY_AUTO, DISPLAY_FIT, DISPLAY_WIDE, DISPLAY_OFF };
enum { SETTING_GAME = -1 }; /* anisotropy and antialiasing: as the game has set it */
enum { FPS_CAP_AUTO = -1 };
enum { HUD_OFF, HUD_FPS, HUD_FULL };
enum { CENSUS_OFF = 0, CENSUS_ON = -1 };
enum { TRACE_OFF, TRACE_ON, TRACE_DUMPED_FRAMES };
enum { DUMP_LIMIT_NONE = -1 };

/* Text is UTF-8, in which a character takes up to four bytes. */
enum { SETTING_TEXT_LENGTH = 499, SETTING_TEXT_SIZE = 4 * SETTING_TEXT_LENGTH + 1 };

/* Those in force. A setting that the table calls live may change at any swap. */
extern struct settings {
    int profile, decline, host, log, look, fps_cap;
    int display, render_scale, anisotropy, antialiasing;
    int hud, notice, panel_key;
    int framebuffer, cubemap, bump, shrink, brightness, repairs, normal_maps;
    char disable_shaders[SETTING_TEXT_SIZE];
    char dump_frames[SETTING_TEXT_SIZE];
    int dump_textures, dump_programs, census, trace, dump_limit;
    char dump_dir[SETTING_TEXT_SIZE];
} settings;
