/* All that the generated entry points, and the expressions in calls.ini, may name. */
#pragma once

#include <string.h>

#include "api/entry_points.h"
#include "api/finish.h"
#include "api/prepare.h"
#include "api/texels.h"
#include "commands.gen.h"
#include "frame/enlarged_textures.h"
#include "host/argument_counts.h"
#include "state/anisotropy.h"
#include "state/attributes.h"
#include "state/enables.h"
#include "state/errors.h"
#include "state/framebuffers.h"
#include "state/geometry/array_calls.h"
#include "state/geometry/arrays.h"
#include "state/geometry/buffer_copies.h"
#include "state/geometry/immediate.h"
#include "state/materials.h"
#include "state/matrices.h"
#include "state/programs.h"
#include "state/query_objects.h"
#include "state/raster.h"
#include "state/texture_images.h"
#include "state/texture_names.h"
#include "state/texture_parameters.h"
#include "state/texture_units.h"

/* The name of the call, within its entry point. */
#define CALL_NAME (&__func__[sizeof "entry_" - 1])

/* Neither the forwarder nor a trampoline adds a frame, so this is an address in the module that
 * called opengl32. */
#define CALLER                                                                \
    (interposer.caller_of ? interposer.caller_of(__builtin_return_address(0)) \
                          : __builtin_return_address(0))
