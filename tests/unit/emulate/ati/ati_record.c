#include <criterion/criterion.h>

#include "tests/common/ati_cases.h"

Test(ati_record, each_call_raises_the_error_of_the_specification)
{
    for (const struct error_case *test = error_cases; test->name; test++) {
        struct ati_builder builder;
        begin_recording(&builder);
        const struct call *call = test->calls;
        do {
            uint32_t error = record_call(&builder, call);
            cr_expect_eq(error, call->error, "%s: call %td gave %#x", test->name,
                         call - test->calls, error);
        } while (call++->kind != CALL_END);
        cr_expect(builder.shader.drawable, "%s", test->name);
    }
}

Test(ati_record, routing_is_limited_to_the_units_of_the_driver)
{
    struct ati_builder builder;
    ati_builder_begin(&builder, 2, 4);
    cr_expect_eq(record_call(&builder, &(struct call){SAMPLE(4, SET(0), STR)}), ATI_INVALID_ENUM);
    cr_expect_eq(record_call(&builder, &(struct call){PASS(4, SET(0), STR)}), ATI_INVALID_ENUM);
    cr_expect_eq(record_call(&builder, &(struct call){PASS(0, SET(2), STR)}), ATI_INVALID_ENUM);
    cr_expect_eq(record_call(&builder, &(struct call){SAMPLE(3, SET(1), STR)}), ATI_NO_ERROR);
    cr_expect_eq(record_call(&builder, &(struct call){COLOR(MOV, 5, ARG(REG(3)))}), ATI_NO_ERROR);

    ati_builder_begin(&builder, 32, 32);
    cr_expect_eq(record_call(&builder, &(struct call){PASS(0, SET(8), STR)}), ATI_INVALID_ENUM);
    cr_expect_eq(record_call(&builder, &(struct call){PASS(6, SET(0), STR)}), ATI_INVALID_ENUM);
}

Test(ati_record, calls_that_no_entry_point_makes_are_refused)
{
    const struct ati_argument arguments[4] = {0};
    struct ati_builder builder;
    begin_recording(&builder);
    cr_expect_eq(ati_builder_constant(&builder, CON(0), NULL), ATI_INVALID_VALUE);
    cr_expect_eq(ati_builder_routing(&builder, ATI_UNROUTED, REG(0), SET(0), ATI_SWIZZLE_STR),
                 ATI_INVALID_ENUM);
    cr_expect_eq(ati_builder_operation(&builder, ATI_COLOR, ATI_MOV, REG(0), 0, 0, 1, NULL),
                 ATI_INVALID_VALUE);
    cr_expect_eq(ati_builder_operation(&builder, ATI_COLOR, ATI_MOV, REG(0), 0, 0, 4, arguments),
                 ATI_INVALID_VALUE);
    cr_expect_eq(
        ati_builder_operation(&builder, ATI_ALPHA + 1, ATI_MOV, REG(0), 0, 0, 1, arguments),
        ATI_INVALID_VALUE);
}

Test(ati_record, the_masks_name_what_a_draw_needs)
{
    struct ati_shader shader =
        record_script(SCRIPT({SAMPLE(1, SET(0), STR)}, {PASS(2, SET(2), STR)},
                             {COLOR(DOT3, 0, ARG(CON(0)), ARG(CON(1)))},
                             {ALPHA(DOT3, 0, ARG(CON(2)), ARG(CON(3)))}, {SAMPLE(5, REG(0), STR)},
                             {ALPHA(MOV, 0, ARG(CON(7)), ARG(CON(4)))}, {CONSTANT(1, 1, 1, 1, 1)}));
    cr_expect_eq(shader.sampled_units, 1 << 1 | 1 << 5);
    cr_expect_eq(shader.global_constants, 1 << 0 | 1 << 7);
}

Test(ati_record, begin_leaves_a_shader_that_was_never_defined)
{
    const struct ati_shader never_defined = {0};
    struct ati_builder builder = {
        .shader = record_script(SCRIPT({CONSTANT(0, 1, 1, 1, 1)}, BOTH(MOV, 0, ARG(CON(0))))),
    };
    begin_recording(&builder);
    cr_expect_arr_eq(&builder.shader, &never_defined, sizeof never_defined);

    record_call(&builder, &(struct call){COLOR(MOV, 0, ARG(ATI_ONE))});
    cr_expect_not(builder.shader.drawable);
}
