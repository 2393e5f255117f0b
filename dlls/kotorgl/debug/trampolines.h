/* Stubs in assembly, which api/generator/trampolines.py writes. Each export of the DLL is a
 * trampoline: it jumps to entry_NAME or, if the observer is on, calls observe_call. A tap wraps a
 * function of Wine's, so that the census can count the calls that get there. */
#pragma once

#include "host/functions.h"

enum { TRAMPOLINE_SIZE = 32, TAP_SIZE = 16 };

extern const unsigned char trampolines[HOST_FUNCTION_COUNT][TRAMPOLINE_SIZE];
extern const unsigned char taps[HOST_FUNCTION_COUNT][TAP_SIZE];

/* The stubs use the following, and observer_is_on. */

extern PROC tapped_functions[HOST_FUNCTION_COUNT];

/* The stack holds the return address, and then the arguments. */
__attribute__((regparm(2))) uint64_t observe_call(size_t index, const uint32_t *stack);
__attribute__((regparm(2))) float observe_float_call(size_t index, const uint32_t *stack);

void observe_wine_call(void);
