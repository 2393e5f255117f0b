/* The vertex programs. The texts are the stand-in's own; their inputs are where the game's are. */
#pragma once

#include "vector.h"

enum program {
    PROGRAM_SKIN,
    PROGRAM_SHINY_SKIN,
    PROGRAM_WATER,
    PROGRAM_FOG,
    PROGRAM_DISTORTION,
    PROGRAM_SPHERE_SKIN,
};

/* Environment parameters. Places are in the world. */
enum {
    PARAMETER_EYE = 13,
    PARAMETER_ZERO_ONE = 15,    /* (0, 1, 0, 0) */
    PARAMETER_NUMBERS = 16,     /* (0, 2, 3, 1) */
    PARAMETER_BONES = 18,       /* three rows each */
    PARAMETER_FIRST_LIGHT = 87, /* place; colour at 2 less, attenuation at 4 less */
    PARAMETERS_PER_LIGHT = 5,   /* counting down */
    PARAMETER_AMBIENT = 93,     /* with the opacity */
};

enum { ATTRIBUTE_WEIGHTS = 1, ATTRIBUTE_BONES = 4, ATTRIBUTE_BASIS = 12 };

void build_programs(enum program first, enum program last);
void delete_programs(enum program first, enum program last);
void use_program(enum program program);
void set_parameter(int index, vec4 value);
