/* Star Wars: Knights of the Old Republic (2003). Pure C. */
#pragma once

#include "games/description.h"

#define KOTOR_EXECUTABLE "swkotor.exe"
#define KOTOR_INI "swkotor.ini"
#define KOTOR_VERSION "1.0.3"

/* The files of mods that the layer looks for in the running game. */
#define K1DC_MODULE "k1-modern-driver-compatibility.asi"
#define PATCH_MANAGER_MODULE "KotorPatcher.dll"
#define PATCH_MANAGER_BINK "binkw32Hooked.dll"
#define HIGH_FPS_FIXES_MODULE "high-fps-fixes.dll"

extern const struct game_description kotor_description;
