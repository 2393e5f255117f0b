/* The game's off-screen passes, call for call, under the profile that recognises them. */
#pragma once

#include "image.h"

/* The glow's are in the order of its halvings. */
enum stage { MASK, SOFT_MASK, GLOW_512, GLOW_256, GLOW_128, GLOW_64, BLURRED, HISTORY, STAGES };

enum { BLUR_TAPS = 4 };

/* One of the blur's seven passes: distances in source texels, and weights. */
extern const struct blur_tap {
    int right, up;
    float weight;
} blur_taps[BLUR_TAPS];
#define BLUR_ALPHA 0.35f

/* A second call is a restart. Outside the window, the screen copy holds opaque white. */
void start_renderer(int width, int height, int samples);

/* The entries of the bright pass's three tables, side by side. */
struct image glow_tables(void);

/* Each of these starts and ends with the window current. */
void run_shadow_shrink(void);
void run_bright_pass(void);
void run_halvings(void);
void run_blur_pass(enum stage source, enum stage target);
void run_capture(void);
void run_composite(enum stage source);
struct image read_stage(enum stage stage);

/* The bright pass in three steps, for a test that looks between them. */
void prepare_bright_pass(void);
void draw_bright_pass(void);
void finish_pass(void);
