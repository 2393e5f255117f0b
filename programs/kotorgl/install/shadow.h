/* A shadow is a folder in the cache that stands in for one that cannot take the DLLs. It holds them
 * and a link to everything in the real folder. Wine looks for DLLs beside the link to a program,
 * not beside its target. */
#pragma once

#include "util/text.h"

/* Creates or refreshes the shadow of an absolute path, and returns it. */
const char *make_shadow(const char *directory);

/* Those from which this program has been started. */
struct strings shadows_of(const char *executable);
