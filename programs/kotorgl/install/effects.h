/* Switching effects on in the game's ini file, with a record of how to undo it. */
#pragma once

#include "install/record.h"
#include "util/update.h"

/* Whether the player has never had the choice of soft shadows, and kotorgl has yet to make it. */
bool are_soft_shadows_due(const struct game_ini *ini, const struct install_record *record);

/* Stages the record, and then the ini file: with every effect on, or else with soft shadows if they
 * are due and the file can be changed. Returns the keys that this switches on. */
struct strings stage_effects(struct update *update, struct game_ini ini,
                             struct install_record *record, bool every_effect);

/* For a game that is about to start. It says what goes wrong, and never fails. */
void offer_soft_shadows(const char *directory);
