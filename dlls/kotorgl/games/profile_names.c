#include "games/profile_names.h"

#define CHOICE(name) {#name, PROFILE_##name, NULL},

const struct choice profile_choices[] = {
    {"auto", PROFILE_AUTO, NULL}, FOR_EACH_GAME(CHOICE){"generic", PROFILE_GENERIC, NULL}, {0}};
