/* Stubs in assembly, which api/generator/trampolines.py writes. The program calls a trampoline.
 * That jumps to entry_NAME, but it can count the call first, and can then call observe_call
 * instead. A tap wraps a function of Wine's, so that the census can count the calls that get there.
 * A counter wraps one of the host's, for the HUD. */
#pragma once

#include <stdbool.h>

#include "host/functions.h"

enum { TRAMPOLINE_SIZE = 48, TAP_SIZE = 16 };

extern const unsigned char trampolines[HOST_FUNCTION_COUNT][TRAMPOLINE_SIZE];
extern const unsigned char taps[HOST_FUNCTION_COUNT][TAP_SIZE];
extern const unsigned char counters[HOST_FUNCTION_COUNT][TAP_SIZE];

/* The stubs use the following. */

/* The second needs the first. Once the DLL has loaded, they change only at a swap. */
extern bool calls_are_counted, observer_is_on;
extern uint32_t program_calls[HOST_FUNCTION_COUNT], driver_calls[HOST_FUNCTION_COUNT];

extern PROC tapped_functions[HOST_FUNCTION_COUNT], counted_functions[HOST_FUNCTION_COUNT];

/* The stack holds the return address, and then the arguments. */
__attribute__((regparm(2))) uint64_t observe_call(size_t index, const uint32_t *stack);
__attribute__((regparm(2))) float observe_float_call(size_t index, const uint32_t *stack);

void observe_wine_call(void);
