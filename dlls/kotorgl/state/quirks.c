#include "state/quirks.h"

struct quirks quirks = {.hidden_gl_extensions = "", .hidden_wgl_extensions = ""};
