/* A trampoline stands before each entry point. It goes straight on unless the observer is on, and
 * then hands that the call's index and stack. A tap stands before a function of Wine's, and only
 * tells the observer that it was reached. api/generator/trampolines.py writes both. */
#pragma once

#include "host/functions.h"

enum { TRAMPOLINE_SIZE = 32, TAP_SIZE = 16 };

extern const unsigned char trampolines[HOST_FUNCTION_COUNT][TRAMPOLINE_SIZE];
extern const unsigned char taps[HOST_FUNCTION_COUNT][TAP_SIZE];

/* They refer to these, and to observer_is_on. */

extern PROC tapped_functions[HOST_FUNCTION_COUNT];

/* The stack holds the return address, and then the arguments. */
__attribute__((regparm(2))) uint64_t observe_call(size_t index, const uint32_t *stack);
__attribute__((regparm(2))) float observe_float_call(size_t index, const uint32_t *stack);

void observe_wine_call(void);
