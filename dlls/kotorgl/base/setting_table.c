#include "base/setting_table.h"

#include <strings.h>

#include "base/log_level.h"

#define NAMED(member, default_text) #member, default_text, offsetof(struct settings, member)
#define LIVE .is_live = true
#define CHOICES(...) .choices = ((const struct choice[]){__VA_ARGS__, {0}})
#define STEPS(...) .steps = ((const int[]){__VA_ARGS__, 0})
#define WORD(word, value) \
    {                     \
        word, value, NULL \
    }
#define NUMBER(number)        \
    {                         \
#number, number, NULL \
    }
#define OFF "off false no none disabled"
#define ON "on true yes enabled"
#define SWITCH CHOICES({"off", 0, OFF " 0"}, {"on", 1, ON " 1"})

static struct setting table[] = {
    {NAMED(profile, "auto"), "Profile", PAGE_FEATURES,
     .help = "Whether to adapt to KOTOR. auto: if it is recognised, or named swkotor.exe."},
    {NAMED(decline, "off"), "Stand aside", PAGE_DEBUGGING, SWITCH,
     .help = "on: stand aside entirely, and leave everything to Wine."},
    {NAMED(host, "auto"), "Road to the driver", PAGE_DEBUGGING,
     CHOICES(WORD("auto", HOST_AUTO), WORD("batch", HOST_BATCH), WORD("direct", HOST_DIRECT)),
     .help = "The road to the driver. batch: through kotorgl.so. direct: through Wine."},
    {NAMED(log, "info"), "Log", PAGE_DEBUGGING, LIVE,
     CHOICES(WORD("error", LOG_ERROR), WORD("warn", LOG_WARN), WORD("info", LOG_INFO),
             WORD("debug", LOG_DEBUG)),
     .help = "How much goes into kotorgl.log."},
    {NAMED(look, "geforce"), "Look", PAGE_PICTURE, LIVE,
     CHOICES({"geforce", LOOK_GEFORCE, "nvidia"}, {"radeon", LOOK_RADEON, "ati"}),
     .help = "The game as NVIDIA's cards drew it, or exactly as its ATI shaders are written."},
    {NAMED(fps_cap, "auto"), "Frame cap", PAGE_PICTURE, LIVE,
     CHOICES({"auto", FPS_CAP_AUTO, ON}, {"0", 0, OFF}), .largest = 1000, .unit = "fps",
     STEPS(30, 40, 45, 50, 60, 72, 75, 90, 120, 144, 165, 240),
     .help = "The most frames a second, or 0 for no cap. auto: 60 for KOTOR without High FPS "
             "Fixes, else 0."},
    {NAMED(display, "auto"), "Display shape", PAGE_PICTURE, LIVE,
     CHOICES({"auto", DISPLAY_AUTO, ON}, WORD("fit", DISPLAY_FIT), WORD("wide", DISPLAY_WIDE),
             {"off", DISPLAY_OFF, OFF}),
     .restart_word = "off",
     .help =
         "In full screen. fit: the game's shape, at the display's own resolution. wide: the world "
         "fills the screen. off: the display's mode changes. auto: fit for KOTOR, else off."},
    {NAMED(render_scale, "100"), "Render scale", PAGE_PICTURE, LIVE, .smallest = 50, .largest = 200,
     .unit = "%", STEPS(50, 67, 75, 85, 100, 125, 150, 175, 200),
     .help =
         "Percent of the display's pixels, each way. Above 100 is smoother, and below is faster."},
    {NAMED(anisotropy, "game"), "Anisotropy", PAGE_PICTURE, LIVE, .unit = "x",
     CHOICES(WORD("game", SETTING_GAME), {"1", 1, OFF}, NUMBER(2), NUMBER(4), NUMBER(8),
             NUMBER(16)),
     .help =
         "Keeps the textures of floors and walls sharp at a slant. game: as its options have it."},
    {NAMED(antialiasing, "game"), "Anti-aliasing", PAGE_PICTURE, LIVE, .unit = "x",
     CHOICES(WORD("game", SETTING_GAME), {"0", 0, OFF}, NUMBER(2), NUMBER(4), NUMBER(8)),
     .help = "Samples for each pixel, which smooth the edges. game: as its options have it."},
    {NAMED(framebuffer, "on"), "Screen effects", PAGE_FEATURES, SWITCH,
     .help = "off: the game finds no support for screen effects and soft shadows."},
    {NAMED(cubemap, "on"), "Cube maps", PAGE_FEATURES, SWITCH,
     .help = "off: the game finds no cube maps, and so drops bumpy water and soft shadows too."},
    {NAMED(bump, "on"), "Bump maps", PAGE_FEATURES, SWITCH,
     .help = "off: every normal map counts as flat."},
    {NAMED(shrink, "on"), "Steady glow and shadows", PAGE_PICTURE, LIVE, SWITCH,
     .help = "off: glow and soft shadows without the filter that keeps them steady."},
    {NAMED(brightness, "on"), "Brightness", PAGE_FEATURES, SWITCH,
     .help = "off: the game's brightness goes to the system, which may ignore it."},
    {NAMED(repairs, "on"), "Repairs", PAGE_FEATURES, SWITCH,
     .help = "off: no change to the game's vertex programs, and none to its memory."},
    {NAMED(normal_maps, "off"), "Normal-mapped models", PAGE_FEATURES, SWITCH,
     .help = "on: wake the game's unused code for normal-mapped models, which mods may have."},
    {NAMED(hud, "off"), "HUD", PAGE_PICTURE, LIVE,
     CHOICES({"off", HUD_OFF, OFF " 0"}, {"fps", HUD_FPS, ON " 1"}, WORD("full", HUD_FULL)),
     .help = "fps: show the frame rate. full: also a graph of frame times, the sizes, the driver "
             "and counts of draws."},
    {NAMED(notice, "on"), "Notices", PAGE_FEATURES, LIVE, SWITCH,
     .help = "off: no messages in the corner of the picture. They are in kotorgl.log too."},
    {NAMED(panel_key, "Shift+F11"), "This panel's key", PAGE_FEATURES, LIVE, .kind = SETTING_KEY,
     CHOICES({"none", 0, OFF}), .help = "The key that opens the panel of settings while you play."},
    {NAMED(disable_shaders, ""), "Disabled shaders", PAGE_DEBUGGING, LIVE, .kind = SETTING_LIST,
     CHOICES({"off", 0, OFF}),
     .help = "Names of the game's shaders, separated by commas, that draw as fixed function."},
    {NAMED(dump_frames, ""), "Frames to dump", PAGE_DEBUGGING, .kind = SETTING_LIST,
     CHOICES({"off", 0, OFF}),
     .help = "Frames to dump whole: numbers and ranges (2,10-12), every:N, or key for F11."},
    {NAMED(dump_textures, "off"), "Dump textures", PAGE_DEBUGGING, SWITCH,
     .help = "on: write each texture image that the game uploads into dump_dir."},
    {NAMED(dump_programs, "off"), "Dump programs", PAGE_DEBUGGING, SWITCH,
     .help = "on: write each shader and vertex program into dump_dir."},
    {NAMED(census, "off"), "Census", PAGE_DEBUGGING, .largest = 1000000,
     CHOICES({"off", CENSUS_OFF, OFF}, {"on", CENSUS_ON, ON " 1"}),
     .help = "on: log counts of draws, calls and errors every 600 frames. A number: that often."},
    {NAMED(trace, "off"), "Trace", PAGE_DEBUGGING,
     CHOICES({"off", TRACE_OFF, OFF " 0"}, {"on", TRACE_ON, ON " 1"},
             WORD("dumped", TRACE_DUMPED_FRAMES)),
     .help = "on: write every call into dump_dir. dumped: only the calls of dumped frames."},
    {NAMED(dump_limit, "1024"), "Limit of dumps", PAGE_DEBUGGING,
     CHOICES({"none", DUMP_LIMIT_NONE, OFF}), .largest = 1000000, .unit = "MiB",
     STEPS(64, 256, 1024, 4096, 16384), .help = "The most MiB that one run writes into dump_dir."},
    {NAMED(dump_dir, "kotorgl-dumps"), "Folder of dumps", PAGE_DEBUGGING, .kind = SETTING_PATH,
     .help = "Where dumps go: a Unix or Windows path, or one relative to the game's folder."},
};

_Static_assert(sizeof table / sizeof table[0] == SETTING_COUNT, "SETTING_COUNT counts the rows");

const struct setting *const setting_table = table;

const struct setting *find_setting(const char *name)
{
    FOR_EACH_SETTING (setting) {
        if (!strcasecmp(name, setting->name))
            return setting;
    }
    return NULL;
}

void set_profile_choices(const struct choice *profiles)
{
    table[find_setting("profile") - table].choices = profiles;
}
