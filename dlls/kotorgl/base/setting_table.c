#include "base/setting_table.h"

#define CHOICES(...) .choices = ((const struct choice[]){__VA_ARGS__, {0}})
#define SWITCH CHOICES({L"off", L"0"}, {L"on", L"1"})

struct settings settings;

static struct setting table[] = {
    {L"profile", L"auto", .value = &settings.profile,
     .help = "Whether to adapt to KOTOR. auto: if it is recognised, or named swkotor.exe."},
    {L"decline", L"off", .value = &settings.decline, SWITCH,
     .help = "on: stand aside entirely, and leave everything to Wine."},
    {L"host", L"auto", .value = &settings.host,
     CHOICES({.word = L"auto"}, {.word = L"batch"}, {.word = L"direct"}),
     .help = "The road to the driver. batch: through kotorgl.so. direct: through Wine."},
    {L"log", L"info", .value = &settings.log,
     CHOICES({.word = L"error"}, {.word = L"warn"}, {.word = L"info"}, {.word = L"debug"}),
     .help = "How much goes into kotorgl.log."},
    {L"look", L"geforce", .value = &settings.look,
     CHOICES({L"geforce", L"nvidia"}, {L"radeon", L"ati"}),
     .help = "The game as NVIDIA's cards drew it, or exactly as its ATI shaders are written."},
    {L"fps_cap", L"auto", .value = &settings.fps_cap, CHOICES({.word = L"auto"}),
     .largest_number = 1000,
     .help = "The most frames a second, or 0 for no cap. auto: 60 for KOTOR without High FPS "
             "Fixes, else 0."},
    {L"framebuffer", L"on", .value = &settings.framebuffer, SWITCH,
     .help = "off: the game finds no support for screen effects and soft shadows."},
    {L"cubemap", L"on", .value = &settings.cubemap, SWITCH,
     .help = "off: the game finds no cube maps, and so drops bumpy water and soft shadows too."},
    {L"bump", L"on", .value = &settings.bump, SWITCH,
     .help = "off: every normal map counts as flat."},
    {L"shrink", L"on", .value = &settings.shrink, SWITCH,
     .help = "off: glow and soft shadows without the filter that keeps them steady."},
    {L"brightness", L"on", .value = &settings.brightness, SWITCH,
     .help = "off: the game's brightness goes to the system, which may ignore it."},
    {L"repairs", L"on", .value = &settings.repairs, SWITCH,
     .help = "off: no change to the game's vertex programs, and none to its memory."},
    {L"normal_maps", L"off", .value = &settings.normal_maps, SWITCH,
     .help = "on: wake the game's unused code for normal-mapped models, which mods may have."},
    {L"disable_shaders", L"", .text = settings.disable_shaders,
     .help = "Names of the game's shaders, separated by commas, that draw as fixed function."},
    {L"dump_frames", L"", .text = settings.dump_frames,
     .help = "Frames to dump whole: numbers and ranges (2,10-12), every:N, or key for F11."},
    {L"dump_textures", L"off", .value = &settings.dump_textures, SWITCH,
     .help = "on: write each texture image that the game uploads into dump_dir."},
    {L"dump_programs", L"off", .value = &settings.dump_programs, SWITCH,
     .help = "on: write each shader and vertex program into dump_dir."},
    {L"census", L"off", .value = &settings.census, SWITCH, .largest_number = 1000000,
     .help = "on: log counts of draws, calls and errors every 600 frames. A number: that often."},
    {L"trace", L"off", .value = &settings.trace,
     CHOICES({L"off", L"0"}, {L"on", L"1"}, {.word = L"dumped"}),
     .help = "on: write every call into dump_dir. dumped: only the calls of dumped frames."},
    {L"dump_limit", L"1024", .value = &settings.dump_limit, CHOICES({.word = L"none"}),
     .largest_number = 1000000, .help = "The most MiB that one run writes into dump_dir."},
    {L"dump_dir", L"kotorgl-dumps", .text = settings.dump_dir,
     .help = "Where dumps go: a Unix or Windows path, or one relative to the game's folder."},
    {0},
};

const struct setting *const setting_table = table;

void set_profile_choices(const struct choice *profiles)
{
    for (struct setting *setting = table; setting->name; setting++) {
        if (setting->value == &settings.profile)
            setting->choices = profiles;
    }
}
