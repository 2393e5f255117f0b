/* Star Wars: Knights of the Old Republic (2003). Pure C. */
#pragma once

#include "games/description.h"

#define KOTOR_EXECUTABLE "swkotor.exe"
#define KOTOR_INI "swkotor.ini"
#define KOTOR_INI_SECTION "Graphics Options"
#define KOTOR_VERSION "1.0.3"

/* Above this the game's logic goes wrong: characters stay stuck after a fight. */
enum { KOTOR_FRAME_CAP = 60 };

/* The files of mods that the layer looks for in the running game. */
#define K1DC_MODULE "k1-modern-driver-compatibility.asi"
#define PATCH_MANAGER_MODULE "KotorPatcher.dll"
#define PATCH_MANAGER_BINK "binkw32Hooked.dll"
#define HIGH_FPS_FIXES_MODULE "high-fps-fixes.dll"

/* Older releases of KMRP add their sections where the game's own image ends. */
enum { KMRP_FIRST_OFFSET = 0x46d000, KMRP_SECTION_COUNT = 11 };

extern const struct game_description kotor_description;
