/* What the command line and the keys can set. */
#pragma once

#include <stdbool.h>

#include "layout.h"

enum effect {
    EFFECT_GLOW,
    EFFECT_SOFT_SHADOWS,
    EFFECT_SPEED_BLUR,
    EFFECT_DISTORTION,
    EFFECT_SATURATION,
    EFFECT_SCAN_NOISE,
    EFFECT_REFLECTIONS,
    EFFECT_WATER,
    EFFECT_FOG,
    EFFECT_GRASS,
    EFFECT_LIGHTMAPS,
    EFFECT_SHADOWS,
    EFFECT_BLADES,
    EFFECT_PARTICLES,
    EFFECT_GUI,
    EFFECT_CONSOLE,
    EFFECT_MARKERS,
    EFFECT_NAME_PLATE,
    EFFECT_PANELS,
    EFFECT_PORTRAIT,
    EFFECT_FADE,
    EFFECT_DIALOGUE,
    EFFECT_MENU,
    EFFECT_CURSOR,
    EFFECT_TURRET,
    EFFECT_COUNT
};

/* Mistakes to practise on, of the kinds that a dump has to reveal. */
enum fault {
    FAULT_SWAPPED_CHANNEL,
    FAULT_COORDINATE_SCALE,
    FAULT_INCOMPLETE_TEXTURE,
    FAULT_UNKNOWN_SHADER,
    FAULT_COUNT
};

struct effect_description {
    const char *name;
    char key;
    bool by_default;
};

struct options {
    int camera_width, camera_height; /* 0 unless its shape is given */
    int width, height; /* the game's size, which is not that of the mode during a movie */
    int frames;        /* 0: until the window is closed */
    int samples, anisotropy, brightness, restarts, load_steps, movies;
    int pointer_x, pointer_y;
    struct film film;
    bool vertex_buffers, plain, sphere_skin, check_errors;
    bool fullscreen, any_size, logos, keep_mode, still, events;
    bool effects[EFFECT_COUNT], faults[FAULT_COUNT];
    const char *keys, *screenshot, *thumbnail, *capture;
};

extern const struct effect_description effect_descriptions[EFFECT_COUNT];
extern struct options options;

/* Ends the program after --help or a mistake. */
void parse_options(int argc, char **argv);
