#include "games/kotor/vertex/game_programs.h"

#include "games/kotor/vertex/rewrite.h"

const struct game_program game_programs[GAME_PROGRAM_COUNT] = {
    {"rigid, bump", 0x0078e8c8, 1834, true, {0}},
    {"rigid, normal map", 0x0078eff8, 1536, true, {0}},
    {"rigid, plain", 0x0078feb8, 1094, true, {0}},
    {"rigid, cube map", 0x00790300, 1462, true, {0}},
    {"rigid, second cube map", 0x007908b8, 1462, true, {0}},
    {"skin, plain", 0x00792658, 2925, true, {0}},
    {"skin, fog pass", 0x007931c8, 1787, false, {0}},
    {"skin, cube map", 0x007938c8, 3376, true, {0}},
    {"skin, old bump", 0x00795170, 3757, true, {0}},
    {"skin, bump light", 0x00796020, 5219, false, {VP_BUMP_LIGHT_BONE, VP_BUMP_LIGHT_FOG}},
    {"skin, normal map", 0x007978b0, 4570, false, {VP_NORMAL_MAP}},
    {"skin, sphere map", 0x0079e958, 1993, true, {VP_SPHERE_MAP, VP_TRANSLATION}},
    {"lightmap, diffuse bump", 0x0079a600, 879, true, {VP_TRANSLATION}},
    {"lightmap, specular bump", 0x0079a218, 993, true, {VP_SPECULAR_LIGHTMAP, VP_TRANSLATION}},
};
