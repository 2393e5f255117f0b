#include "base/wgl_lock.h"

CRITICAL_SECTION wgl_lock;
