/* The forwarder has no code. This text is all that it holds besides its exports. */
#include "marker.h"

const char kotorgl_marker[] = KOTORGL_MARKER;
