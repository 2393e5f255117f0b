/* Makes a vertex program of the game's load, and compute what was meant. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Twice the buffer that the game builds its texts in. Nothing longer is looked at. */
enum { VP_MAX_TEXT_LENGTH = 16384 };

#define VP_SPECULAR_LIGHTMAP "specular lightmap"
#define VP_SPHERE_MAP "sphere map"
#define VP_TRANSLATION "VP1.0 translation"
#define VP_BUMP_LIGHT_BONE "bump light's fourth bone"
#define VP_BUMP_LIGHT_FOG "bump light's fog"
#define VP_NORMAL_MAP "normal map"
#define VP_DEFAULT_COLOR "default colour"
#define VP_DEFAULT_FOG "default fog"

/* Hears of each count that a rewrite takes, and then of whether that rewrite was made. */
struct vp_observer {
    void (*count)(struct vp_observer *observer, const char *what, int expected, int found);
    void (*outcome)(struct vp_observer *observer, const char *rewrite, bool applied);
};

struct vp_rewrite {
    char *text;       /* for the caller to free; NULL if the original is to be used */
    bool has_refusal; /* something was left alone that would normally be rewritten */
    char report[768]; /* one line; empty if no rewrite concerns the program */
};

struct vp_rewrite vp_rewrite(const char *text, size_t length);
struct vp_rewrite vp_rewrite_observed(const char *text, size_t length,
                                      struct vp_observer *observer);
