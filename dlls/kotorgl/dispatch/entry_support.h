/* All that the generated entry points, and the expressions in calls.ini, may name. */
#pragma once

#include <string.h>

#include "dispatch/prepare.h"
#include "host/argument_counts.h"
#include "present/brightness.h"
#include "records.gen.h"

/* The forwarder adds no frame, so this is an address in the module that called opengl32. */
#define CALLER __builtin_return_address(0)
