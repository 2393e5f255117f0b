/* Runs a shader for one fragment on the CPU. It shares no code with the translator, so that each
 * can check the other. */
#pragma once

#include "emulate/ati/shader.h"

struct ati_inputs {
    float coordinates[ATI_COORDINATE_SET_COUNT][4];
    float primary[4], secondary[4];
    float constants[ATI_CONSTANT_COUNT][4]; /* the global ones */
    /* If NULL, every unit gives (0, 0, 0, 1). */
    void (*sample)(void *context, unsigned unit, const float coordinates[3], float texel[4]);
    void *context;
};

/* The colour is not clamped, and has no fog. */
void ati_evaluate(const struct ati_shader *shader, const struct ati_inputs *inputs, float color[4]);
