/* What NVIDIA's cards drew where that differs from the ATI shaders, as GLSL. */
#pragma once

#include <stdbool.h>

#include "ati_formulas.h"

bool differs_on_geforce(const struct formula *formula);

/* The formula itself if both makers' cards drew it alike. */
struct formula geforce_formula(const struct formula *formula);
