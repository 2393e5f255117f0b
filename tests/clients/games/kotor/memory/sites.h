/* Runs the stand-in game's code through each place that a repair changes. */
#pragma once

#include "engine.h"
#include "variants.h"

/* Checks each site for the repaired behaviour or for the game's own. It makes no GL call. */
void check_sites(unsigned repaired);

/* These check the registers and the stack too. */
enum rigid_path choose_rigid_path(void);
enum skin_branch choose_skin_branch(const struct part *part);

/* image.asm leads here from the game's "free". */
void free_buffer(uintptr_t buffer);
