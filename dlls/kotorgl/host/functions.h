/* The tables of functions that lead to the driver. api/generator/roads.py writes their code. */
#pragma once

#include "host/gl.h"

#include "functions.gen.h"

typedef void (*host_function)(void);

#define HOST_INDEX(name) (offsetof(struct gl_functions, name) / sizeof(host_function))
#define HOST_FUNCTION_COUNT (sizeof(struct gl_functions) / sizeof(host_function))

/* The table that the rest of the layer calls; host/roads.c decides what is in it. On the batch
 * road, a call with "road = batch" in api/calls.ini is an encoder, which appends a command to the
 * batch, and any other is through_wine's. On the direct road, all are Wine's. A function beyond
 * GL 1.1 may be called only after host_find has found it. */
extern struct gl_functions host;

/* Wine's own opengl32. */
extern struct gl_functions wine;

/* The same, after flushing the calling thread's batch. */
extern const struct gl_functions through_wine;

/* In the order of the tables, which is that of strcmp. */
extern const struct host_name {
    const char *text;
    uint16_t core_index; /* of the function that this one is an alias of, or its own */
    bool exported;
} host_names[HOST_FUNCTION_COUNT];
