#include "options.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fail.h"

enum { MIN_SIZE = 64, MAX_SIZE = 8191, MAX_FRAMES = 100000000, PICTURE_FRAMES = 3 };

const struct effect_description effect_descriptions[EFFECT_COUNT] = {
    [EFFECT_GLOW] = {"glow", '1', true},
    [EFFECT_SOFT_SHADOWS] = {"soft-shadows", '2', true},
    [EFFECT_SPEED_BLUR] = {"speed-blur", '3', false},
    [EFFECT_DISTORTION] = {"distortion", '4', false},
    [EFFECT_SATURATION] = {"saturation", '5', false},
    [EFFECT_SCAN_NOISE] = {"scan-noise", '6', false},
    [EFFECT_REFLECTIONS] = {"reflections", '7', true},
    [EFFECT_WATER] = {"water", '8', true},
    [EFFECT_FOG] = {"fog", '9', true},
    [EFFECT_GRASS] = {"grass", '0', true},
    [EFFECT_LIGHTMAPS] = {"lightmaps", 'L', true},
    [EFFECT_SHADOWS] = {"shadows", 'S', true},
    [EFFECT_BLADES] = {"blades", 'B', true},
    [EFFECT_PARTICLES] = {"particles", 'P', true},
    [EFFECT_GUI] = {"gui", 'G', true},
    [EFFECT_CONSOLE] = {"console", 'C', false},
    [EFFECT_MARKERS] = {"markers", 'K', false},
    [EFFECT_NAME_PLATE] = {"name-plate", 'N', false},
    [EFFECT_PANELS] = {"panels", 'H', false},
    [EFFECT_PORTRAIT] = {"portrait", 'V', false},
    [EFFECT_FADE] = {"fade", 'F', false},
    [EFFECT_DIALOGUE] = {"dialogue", 'D', false},
    [EFFECT_MENU] = {"menu", 'O', false},
    [EFFECT_CURSOR] = {"cursor", 'U', false},
    [EFFECT_TURRET] = {"turret", 'T', false},
};

static const char *const fault_names[FAULT_COUNT] = {
    [FAULT_SWAPPED_CHANNEL] = "swapped-channel",
    [FAULT_COORDINATE_SCALE] = "coordinate-scale",
    [FAULT_INCOMPLETE_TEXTURE] = "incomplete-texture",
    [FAULT_UNKNOWN_SHADER] = "unknown-shader",
};

struct options options = {.pointer_x = -1,
                          .film = {640, 272, 90},
                          .brightness = 57,
                          .load_steps = 1,
                          .vertex_buffers = true,
                          .keys = ""};

static const char usage[] =
    "usage: kotorgl-demo.exe [OPTION]...\n"
    "A stand-in for KOTOR: draws a scene of its own with the game's OpenGL calls.\n"
    "\n"
    "  --size WxH               the window's size (960x600), or the ini's (800x600)\n"
    "  --fullscreen             make the game's full-screen calls. It has five sizes:\n"
    "                           800x600, 1024x768, 1280x960, 1280x1024 and 1600x1200\n"
    "  --any-size               pass every listed size, as a widescreen patch does\n"
    "  --camera-shape WxH       give the cameras this shape, not the window's\n"
    "  --frames N               draw N frames, each 1/30 s later, then exit\n"
    "  --samples N              anti-aliasing, 0 for none (0)\n"
    "  --anisotropy N           0 to 16; 0 is the game's invalid start value (0)\n"
    "  --vertex-buffers on|off  (on)\n"
    "  --brightness N           0 to 100 (57)\n"
    "  --effects LIST           draw only these effects; commas separate them\n"
    "  --with LIST              switch these effects on\n"
    "  --without LIST           switch these effects off\n"
    "  --plain                  act as if the driver had no GL_ATI_fragment_shader\n"
    "  --sphere-skin            give the armour a sphere map, through a faulty VP1.0 program\n"
    "  --fault NAME             make a mistake, to look for in a dump: swapped-channel,\n"
    "                           coordinate-scale, incomplete-texture or unknown-shader\n"
    "  --restarts N             restart the renderer after each of the first N frames\n"
    "  --load-steps N           swap the load screen N times at each start (1)\n"
    "  --logos                  play a movie before the first load screen\n"
    "  --movies N               play a movie after each of the first N frames\n"
    "  --movie-size WxH         (640x272)\n"
    "  --movie-frames N         0 plays until Esc, Space or a click (90)\n"
    "  --keep-mode              play movies in the game's mode, as a movie patch does\n"
    "  --still                  stop the animation\n"
    "  --pointer X,Y            start with the pointer there (the centre)\n"
    "  --events                 print what the pointer, the focus and the movies do\n"
    "  --keys TEXT              press one of these keys before each frame\n"
    "  --screenshot FILE.png    save the last frame as OpenGL reads it, and exit\n"
    "  --thumbnail FILE.png     draw the last scene once more, save that, and exit\n"
    "  --capture FILE.png       save the last frame as the screen shows it, and exit\n"
    "  --check-errors           fail on a GL error that the game would not raise\n"
    "  --help\n"
    "\n"
    "Keys: + and - set the brightness, R restarts the renderer, M plays a movie,\n"
    "E clicks, I prints an inventory with --events, Esc quits.\nAlt+Enter switches to and from "
    "full screen. Effects:\n";

static _Noreturn void show_help(void)
{
    fputs(usage, stdout);
    for (int i = 0; i < EFFECT_COUNT; i++) {
        const struct effect_description *effect = &effect_descriptions[i];
        printf("  %c  %s%s\n", effect->key, effect->name, effect->by_default ? "" : " (off)");
    }
    exit(0);
}

static int parse_number(const char *name, const char *text, int min, int max)
{
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < min || number > max)
        fail(STATUS_USAGE, "--%s takes a number from %d to %d, not '%s'", name, min, max, text);
    return number;
}

static void parse_size(const char *name, char *text, int *width, int *height)
{
    char *times = strchr(text, 'x');
    if (!times)
        fail(STATUS_USAGE, "--%s takes WIDTHxHEIGHT, not '%s'", name, text);
    *times = 0;
    *width = parse_number(name, text, MIN_SIZE, MAX_SIZE);
    *height = parse_number(name, times + 1, MIN_SIZE, MAX_SIZE);
}

static void parse_pointer(char *text)
{
    char *comma = strchr(text, ',');
    if (!comma)
        fail(STATUS_USAGE, "--pointer takes X,Y, not '%s'", text);
    *comma = 0;
    options.pointer_x = parse_number("pointer", text, 0, MAX_SIZE);
    options.pointer_y = parse_number("pointer", comma + 1, 0, MAX_SIZE);
}

static bool parse_switch(const char *name, const char *text)
{
    if (strcmp(text, "on") != 0 && strcmp(text, "off") != 0)
        fail(STATUS_USAGE, "--%s takes on or off, not '%s'", name, text);
    return strcmp(text, "on") == 0;
}

static void switch_effects(char *list, bool on)
{
    for (char *name = strtok(list, ","); name; name = strtok(NULL, ",")) {
        int i = 0;
        while (i < EFFECT_COUNT && strcmp(name, effect_descriptions[i].name) != 0)
            i++;
        if (i == EFFECT_COUNT)
            fail(STATUS_USAGE, "there is no effect named '%s'", name);
        options.effects[i] = on;
    }
}

static void plant_fault(const char *name)
{
    int i = 0;
    while (i < FAULT_COUNT && strcmp(name, fault_names[i]) != 0)
        i++;
    if (i == FAULT_COUNT)
        fail(STATUS_USAGE, "there is no fault named '%s'", name);
    options.faults[i] = true;
}

static const struct option long_options[] = {
    {"size", required_argument, NULL, 's'},
    {"frames", required_argument, NULL, 'f'},
    {"samples", required_argument, NULL, 'm'},
    {"anisotropy", required_argument, NULL, 'a'},
    {"vertex-buffers", required_argument, NULL, 'v'},
    {"brightness", required_argument, NULL, 'b'},
    {"effects", required_argument, NULL, 'e'},
    {"with", required_argument, NULL, 'w'},
    {"without", required_argument, NULL, 'o'},
    {"plain", no_argument, NULL, 'p'},
    {"sphere-skin", no_argument, NULL, 'M'},
    {"fault", required_argument, NULL, 'F'},
    {"restarts", required_argument, NULL, 'r'},
    {"load-steps", required_argument, NULL, 'l'},
    {"keys", required_argument, NULL, 'k'},
    {"screenshot", required_argument, NULL, 'S'},
    {"capture", required_argument, NULL, 'C'},
    {"check-errors", no_argument, NULL, 'c'},
    {"fullscreen", no_argument, NULL, 'u'},
    {"any-size", no_argument, NULL, 'y'},
    {"camera-shape", required_argument, NULL, 'H'},
    {"logos", no_argument, NULL, 'L'},
    {"movies", required_argument, NULL, 'n'},
    {"movie-size", required_argument, NULL, 'z'},
    {"movie-frames", required_argument, NULL, 'N'},
    {"keep-mode", no_argument, NULL, 'K'},
    {"still", no_argument, NULL, 'i'},
    {"pointer", required_argument, NULL, 'P'},
    {"events", no_argument, NULL, 'E'},
    {"thumbnail", required_argument, NULL, 'T'},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static void apply_option(const struct option *option, char *value)
{
    switch (option->val) {
    case 's':
        parse_size(option->name, value, &options.width, &options.height);
        break;
    case 'f':
        options.frames = parse_number(option->name, value, 1, MAX_FRAMES);
        break;
    case 'm':
        options.samples = parse_number(option->name, value, 0, 32);
        break;
    case 'a':
        options.anisotropy = parse_number(option->name, value, 0, 16);
        break;
    case 'v':
        options.vertex_buffers = parse_switch(option->name, value);
        break;
    case 'b':
        options.brightness = parse_number(option->name, value, 0, 100);
        break;
    case 'e':
        memset(options.effects, 0, sizeof options.effects);
        switch_effects(value, true);
        break;
    case 'w':
    case 'o':
        switch_effects(value, option->val == 'w');
        break;
    case 'p':
        options.plain = true;
        break;
    case 'M':
        options.sphere_skin = true;
        break;
    case 'F':
        plant_fault(value);
        break;
    case 'r':
        options.restarts = parse_number(option->name, value, 0, MAX_FRAMES);
        break;
    case 'l':
        options.load_steps = parse_number(option->name, value, 1, MAX_FRAMES);
        break;
    case 'k':
        options.keys = value;
        break;
    case 'S':
        options.screenshot = value;
        break;
    case 'C':
        options.capture = value;
        break;
    case 'c':
        options.check_errors = true;
        break;
    case 'u':
        options.fullscreen = true;
        break;
    case 'y':
        options.any_size = true;
        break;
    case 'H':
        parse_size(option->name, value, &options.camera_width, &options.camera_height);
        break;
    case 'L':
        options.logos = true;
        break;
    case 'n':
        options.movies = parse_number(option->name, value, 0, MAX_FRAMES);
        break;
    case 'z':
        parse_size(option->name, value, &options.film.width, &options.film.height);
        break;
    case 'N':
        options.film.frames = parse_number(option->name, value, 0, MAX_FRAMES);
        break;
    case 'K':
        options.keep_mode = true;
        break;
    case 'i':
        options.still = true;
        break;
    case 'P':
        parse_pointer(value);
        break;
    case 'E':
        options.events = true;
        break;
    case 'T':
        options.thumbnail = value;
        break;
    default:
        show_help();
    }
}

static void require_frames(const char *name, int count)
{
    if (options.frames && count >= options.frames)
        fail(STATUS_USAGE, "--%s %d needs more than %d frames", name, count, options.frames);
}

static void complete_options(void)
{
    if (!options.width) {
        options.width = options.fullscreen ? 800 : 960;
        options.height = 600;
    }
    if (!options.frames && (options.screenshot || options.thumbnail || options.capture))
        options.frames = (options.restarts > options.movies ? options.restarts : options.movies) +
                         PICTURE_FRAMES;
    require_frames("restarts", options.restarts);
    require_frames("movies", options.movies);
}

void parse_options(int argc, char **argv)
{
    for (int i = 0; i < EFFECT_COUNT; i++)
        options.effects[i] = effect_descriptions[i].by_default;

    opterr = 0;
    for (;;) {
        int index = 0;
        const char *word = argv[optind];
        int result = getopt_long(argc, argv, "+:", long_options, &index);
        if (result == -1)
            break;
        if (result == ':')
            fail(STATUS_USAGE, "%s needs a value", word);
        if (result == '?')
            fail(STATUS_USAGE, "unknown option '%s'", word);
        apply_option(&long_options[index], optarg);
    }
    if (optind < argc)
        fail(STATUS_USAGE, "unexpected argument '%s'", argv[optind]);

    complete_options();
}
