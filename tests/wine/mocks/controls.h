/* How a test case talks to the mock driver: through names that no real driver knows. */
#pragma once

/* For glHint, whose second argument is the value. */
enum {
    MOCK_REFUSE_IMAGES = 0x7fff0000, /* while not 0, new texture images are out of memory */
    MOCK_WIDEST_IMAGE,               /* while not 0, so are those that are wider than this */
    MOCK_FAULT_AT_VERTEX,            /* the nth next vertex from kotorgl.so faults */
    MOCK_WINDOW_IS_OBJECT,           /* from the next clear, viewport, flush or swap on */
};

/* For glGetIntegerv. */
enum {
    MOCK_VERTICES_FROM_UNIXLIB = 0x7fff0100,
    MOCK_VERTICES_FROM_WINE,
    MOCK_LIVE_CONTEXTS,
    MOCK_HOST_HEAP_BYTES, /* that Wine and the driver have from malloc */
    MOCK_COPIED_PIXELS,   /* by the last glCopyTexSubImage2D */
    MOCK_UPLOADED_BYTES,  /* by every glBufferSubData */
    /* Each of these counts calls since it was last read. */
    MOCK_STATE_CALLS,
    MOCK_DRAWS_FROM_UNIXLIB,
    MOCK_DRAWS_FROM_WINE,
    MOCK_BINDS_FROM_UNIXLIB,
    MOCK_BINDS_FROM_WINE,
    MOCK_COUNTERS_END,
};
