/* Works out a shader's pictures on the CPU, and compares pictures. Pure C. */
#pragma once

#include "programs/verify/scene.h"

/* In steps of eight bits. Cards round differently. */
enum { PIXEL_TOLERANCE = 2 };

struct prediction {
    struct pictures pictures;
    /* False where a driver may take another texel than the evaluator, or divides by zero. */
    bool is_certain[SCENE_COUNT][CANVAS_PIXELS];
    int channel_count; /* 3 if the shader leaves alpha undefined */
};

/* The name chooses the scenes, and need not be what the shader computes. */
void predict(const struct ati_shader *shader, enum game_shader name, struct prediction *prediction);

struct difference {
    int compared, different; /* pixels */
    int different_by_fog[FOG_COUNT];
    int largest; /* in steps */
};

/* Over the pixels and channels that the prediction is certain of. */
struct difference compare_pictures(const struct pictures *a, const struct pictures *b,
                                   const struct prediction *prediction);
