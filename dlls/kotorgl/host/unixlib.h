/* Loads kotorgl.so, and finds the way into it. */
#pragma once

#include "host/gl.h"
#include "host/protocol.h"

/* Runs one of the functions at the end of unixlib/unixlib.c. Returns 0, or a fault's status. */
typedef LONG(WINAPI *unix_dispatcher)(UINT64 handle, unsigned code, void *request);

extern struct unixlib {
    unix_dispatcher call;
    UINT64 handle;
} unixlib;

struct unixlib_connection {
    bool succeeded;
    char detail[160]; /* completes "because ..." */
};

/* Takes the loader's lock, and so has to come before the first context. */
void unixlib_start(HMODULE module);

/* Needs a current context, by which the unixlib finds the driver. */
struct unixlib_connection unixlib_connect(void);
