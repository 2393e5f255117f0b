/* How a test case talks to the mock driver: through names that no real driver knows. */
#pragma once

/* For glHint, whose second argument is the value. */
enum {
    MOCK_REFUSE_IMAGES = 0x7fff0000, /* while not 0, new texture images are out of memory */
    MOCK_FAULT_AT_VERTEX,            /* the nth next vertex from kotorgl.so faults */
};

/* For glGetIntegerv. */
enum {
    MOCK_VERTICES_FROM_UNIXLIB = 0x7fff0100,
    MOCK_VERTICES_FROM_WINE,
    MOCK_LIVE_CONTEXTS,
};
