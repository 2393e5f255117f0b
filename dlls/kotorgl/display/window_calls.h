/* The program's calls that make, place and measure its windows. */
#pragma once

#include "base/imports.h"

/* For DllMain, before the hooks. False if Windows has no thread-local slot left. */
bool window_calls_prepare(void);

extern const struct import_hook window_hooks[];
