/* Making a call, and writing it and its results down. */
#pragma once

#include <stddef.h>

#include "client.h"

/* Calls a function whose arguments are all numbers, evaluating each once. */
#define CALL(function, ...) TRACED(function, (), __VA_ARGS__)
/* The same for one that takes a pointer after them. */
#define CALL_WITH(pointer, function, ...) TRACED(function, (, pointer), __VA_ARGS__)
#define CALL_PLAIN(function) (trace_call(#function, NULL, 0), function())

#define TRACED(function, tail, ...)                                                                \
    __extension__({                                                                                \
        const double numbers[] = {__VA_ARGS__};                                                    \
        trace_call(#function, numbers, COUNT_OF(numbers)); /* NOLINT(bugprone-integer-division) */ \
        function(ELEVENTH(__VA_ARGS__, NUMBERS_10, NUMBERS_9, NUMBERS_8, NUMBERS_7, NUMBERS_6,     \
                          NUMBERS_5, NUMBERS_4, NUMBERS_3, NUMBERS_2, NUMBERS_1, ) UNWRAP tail);   \
    })
#define UNWRAP(...) __VA_ARGS__
#define ELEVENTH(a, b, c, d, e, f, g, h, i, j, k, ...) k
#define NUMBERS_1 numbers[0]
#define NUMBERS_2 NUMBERS_1, numbers[1]
#define NUMBERS_3 NUMBERS_2, numbers[2]
#define NUMBERS_4 NUMBERS_3, numbers[3]
#define NUMBERS_5 NUMBERS_4, numbers[4]
#define NUMBERS_6 NUMBERS_5, numbers[5]
#define NUMBERS_7 NUMBERS_6, numbers[6]
#define NUMBERS_8 NUMBERS_7, numbers[7]
#define NUMBERS_9 NUMBERS_8, numbers[8]
#define NUMBERS_10 NUMBERS_9, numbers[9]

void trace_open(bool buffered);
void trace_end_sequence(void);

void trace_call(const char *function, const double *numbers, size_t count);

/* Says what an array argument holds. */
void trace_array(const GLuint *values, size_t count);

void observe(double value);
void observe_numbers(const double *numbers, size_t count);
void observe_bytes(const void *bytes, size_t size);
