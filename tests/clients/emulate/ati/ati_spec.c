/* The worked cases of tests/common, through the real entry points. */
#include <locale.h>
#include <math.h>
#include <string.h>

#include "canvas.h"
#include "tests/common/ati_cases.h"

static void open_window_with_case_inputs(void)
{
    open_shader_window();
    draw_to_floats();
    glColor4fv(case_inputs.primary);
    glSecondaryColor3fv(case_inputs.secondary);
    for (int set = 0; set < ATI_COORDINATE_SET_COUNT; set++)
        glMultiTexCoord4fv(GL_TEXTURE0 + set, case_inputs.coordinates[set]);
    for (int number = 0; number < ATI_CONSTANT_COUNT; number++)
        glSetFragmentShaderConstantATI(CON(number), case_inputs.constants[number]);
}

static void check_result(const char *name, const float expected[4])
{
    float actual[4];
    clear_to(SAND);
    glRectf(-1, -1, 1, 1);
    glReadPixels(70, 20, 1, 1, GL_RGBA, GL_FLOAT, actual);
    CHECK_ERROR(GL_NO_ERROR);

    bool agrees = true;
    for (int i = 0; i < 4; i++)
        agrees = agrees && fabsf(actual[i] - expected[i]) < 1e-5f;
    CHECK_THAT(agrees, "%s: the result is %g %g %g %g, not %g %g %g %g", name, actual[0], actual[1],
               actual[2], actual[3], expected[0], expected[1], expected[2], expected[3]);
}

CASE(every_operation_gives_the_result_of_the_specification)
{
    open_window_with_case_inputs();
    for (const struct value_case *test = value_cases; test->name; test++) {
        define_shader(test->name, test->calls);
        check_result(test->name, test->expected);
    }
}

CASE(every_error_is_raised_and_leaves_no_trace_in_the_shader)
{
    open_window_with_case_inputs();
    for (const struct error_case *test = error_cases; test->name; test++) {
        struct ati_shader shader = record_script(test->calls);
        float expected[4];
        ati_evaluate(&shader, &case_inputs, expected);
        define_shader(test->name, test->calls);
        check_result(test->name, expected);
    }
}

CASE(any_local_constant_loads_in_any_locale)
{
    open_window_with_case_inputs();
    REQUIRE(setlocale(LC_ALL, "German") && !strcmp(localeconv()->decimal_point, ","));

    make_shader(SCRIPT({CONSTANT(2, 0.125f, -2.5f, 1e-42f, 7)}, BOTH(MOV, 0, ARG(CON(2)))));
    check_result("a decimal comma", (const float[]){0.125f, -2.5f, 0, 7});

    make_shader(SCRIPT({CONSTANT(2, NAN, INFINITY, -INFINITY, 0.5f)},
                       {COLOR(MOV, 0, ARG(CON(2))), .modifiers = ATI_SATURATE},
                       {ALPHA(MOV, 0, ARG(CON(2)))}));
    check_result("not finite", (const float[]){0, 1, 0, 0.5f});
}
