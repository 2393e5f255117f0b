/* The forwarder has no code of its own. This is all that it holds besides its exports. */
#include "base/marker.h"

const char kotorgl_marker[] = KOTORGL_MARKER;

/* The linker drops an import that nothing uses. Makefile.am says what this one is for. */
void start_the_layer(void);
void (*const kotorgl_import)(void) = start_the_layer;
