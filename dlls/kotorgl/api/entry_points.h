/* The functions that the program calls, in the order of host_names. */
#pragma once

#include "host/functions.h"

enum supplier { SUPPLIED_BY_HOST, SUPPLIED_BY_CORE, SUPPLIED_BY_LAYER };

extern const struct entry_point {
    host_function function;
    uint16_t served_by; /* the host function that its handler calls */
    uint8_t supplier;
} entry_points[HOST_FUNCTION_COUNT];

/* An instrument can stand between the program and the entry points. All are NULL without one. */
extern struct interposer {
    /* What wglGetProcAddress gives in place of the entry point. */
    PROC (*address_of)(size_t index);
    /* The return address that an entry point would have had. */
    const void *(*caller_of)(const void *return_address);
    void (*note_missing)(const char *name);
} interposer;

/* Writes one line for the names that wglGetProcAddress has lacked since the last such line, if
 * there are any. A program asks for dozens in a row, so this waits for a swap or the exit. */
void log_missing_names(void);
