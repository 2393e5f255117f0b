#pragma once

#include "state/context.h"

bool is_needless_finish(const struct context *context, const void *caller);
