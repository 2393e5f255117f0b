/* The types and constants of GL and WGL. The layer never calls the functions declared here. */
#pragma once

#include "base/util.h"

#include <GL/gl.h>
#include <GL/glext.h>
#include <GL/wglext.h>
