#include <criterion/criterion.h>

#include "tests/common/ati_cases.h"

static void expect_result(const char *name, const struct call *calls,
                          const struct ati_inputs *inputs, const float expected[4])
{
    struct ati_shader shader = record_script(calls);
    float color[4];
    ati_evaluate(&shader, inputs, color);
    for (int i = 0; i < 4; i++)
        cr_expect_float_eq(color[i], expected[i], 1e-5, "%s: channel %d is %g, not %g", name, i,
                           color[i], expected[i]);
}

Test(ati_evaluate, results_are_those_of_the_specification)
{
    for (const struct value_case *test = value_cases; test->name; test++)
        expect_result(test->name, test->calls, &case_inputs, test->expected);
}

static void echo(void *gain, unsigned unit, const float coordinates[3], float texel[4])
{
    for (int i = 0; i < 3; i++)
        texel[i] = coordinates[i] * *(float *)gain;
    texel[3] = unit;
}

Test(ati_evaluate, the_destination_chooses_the_unit_and_the_source_the_place)
{
    struct ati_inputs inputs = case_inputs;
    inputs.sample = echo;
    inputs.context = &(float){10};

    expect_result("direct", SCRIPT({SAMPLE(3, SET(1), STQ)}, BOTH(MOV, 0, ARG(REG(3)))), &inputs,
                  (const float[]){-5, 1, -2.5f, 3});
    expect_result(
        "dependent",
        SCRIPT(BOTH(MOV, 2, ARG(CON(0))), {SAMPLE(5, REG(2), STR)}, BOTH(MOV, 0, ARG(REG(5)))),
        &inputs, (const float[]){2, 4, 6, 5});
}
