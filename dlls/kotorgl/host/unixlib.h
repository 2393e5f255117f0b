/* Calls into kotorgl.so. */
#pragma once

#include "host/gl.h"
#include "host/protocol.h"

struct unixlib_connection {
    bool succeeded;
    char detail[160]; /* completes "because ..." */
};

/* Takes the loader's lock, and so has to come before the first context. */
void unixlib_start(HMODULE own_module);

/* Needs a current context, by which the unixlib finds the driver. */
struct unixlib_connection unixlib_connect(void);

/* Both return 0, or the status of a fault. */
LONG unixlib_replay(struct replay_request *request);
LONG unixlib_get_integer(struct integer_request *request);
