/* Shaders whose errors and results were worked out from the specification. The unit tests give
 * them to the recorder and the evaluator, and the Wine tests to the real entry points. */
#pragma once

#include "ati_script.h"
#include "emulate/ati/evaluate.h"

struct error_case {
    const char *name;
    const struct call *calls;
};

struct value_case {
    const char *name;
    float expected[4]; /* for case_inputs, with no texture enabled */
    const struct call *calls;
};

extern const struct ati_inputs case_inputs;

/* Both end with a NULL name. */
extern const struct error_case error_cases[];
extern const struct value_case value_cases[];
