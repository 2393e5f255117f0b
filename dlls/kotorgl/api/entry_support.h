/* All that the generated entry points, and the expressions in calls.ini, may name. */
#pragma once

#include <string.h>

#include "api/prepare.h"
#include "commands.gen.h"
#include "debug/observer.h"
#include "frame/brightness.h"
#include "host/argument_counts.h"
#include "state/geometry/arrays.h"
#include "state/geometry/immediate.h"

/* The name of the call, within its entry point. */
#define CALL_NAME (&__func__[sizeof "entry_" - 1])

/* Neither the forwarder nor a trampoline adds a frame, so this is an address in the module that
 * called opengl32. */
#define CALLER observer_caller(__builtin_return_address(0))
