/* Runs a Windows program of kotorgl's through the layer, in the way that the game would be run. */
#pragma once

#include "launch/wines.h"
#include "util/child.h"

struct trial {
    const struct wine *wine;
    const char *directory; /* holds the program, and becomes its working directory */
    const char *program;
};

/* $WINE, or else the Proton of the Steam tool, or else the first Wine or Proton that is found. */
const struct wine *choose_trial_wine(void);

/* "no Wine or Proton" or "no display" if a trial cannot be run; else NULL. */
const char *trial_obstacle(const struct wine *wine);

/* A new folder in the named part of the cache, so that no earlier run's files can count. */
const char *make_trial_directory(const char *name);
void remove_trial_directory(const char *directory);

struct child run_trial(const struct trial *trial);

/* Becomes the program, in a prefix of kotorgl's unless WINEPREFIX is set for this Wine. NULL stands
 * for the Wine that "kotorgl run" would start. */
_Noreturn void launch_in_own_prefix(const struct wine *wine, const char *program, char **arguments);
