/* The builder, on arbitrary calls. */
#include <stdlib.h>
#include <string.h>

#include <criterion/criterion.h>

#include "ati_program_rules.h"
#include "emulate/ati/glsl.h"
#include "tests/common/ati_cases.h"
#include "tests/common/ati_generator.h"

enum { DEFINITIONS = 3000, MOST_CALLS = 120 };

/* Mostly within the range, sometimes just outside it, and sometimes anything at all. */
static uint32_t around(struct random *random, uint32_t first, uint32_t count)
{
    if (one_in(random, 40))
        return random_bits(random);
    if (one_in(random, 40))
        return one_in(random, 2) ? first - 1 : first + count;
    return first + random_below(random, count);
}

static uint32_t arbitrary_source(struct random *random)
{
    static const uint32_t ranges[][2] = {
        {ATI_REG_0, ATI_REGISTER_COUNT}, {ATI_CON_0, ATI_CONSTANT_COUNT}, {ATI_ZERO, 2},
        {ATI_PRIMARY_COLOR, 1},          {ATI_SECONDARY_COLOR, 1},
    };
    const uint32_t *range = ranges[random_below(random, sizeof ranges / sizeof ranges[0])];
    return around(random, range[0], range[1]);
}

static struct call arbitrary_call(struct random *random, bool routes)
{
    struct call call = {.kind = (routes ? CALL_PASS : CALL_COLOR) + random_below(random, 2)};
    call.dst = around(random, ATI_REG_0, ATI_REGISTER_COUNT);
    if (one_in(random, 10)) {
        call.kind = CALL_CONSTANT;
        call.dst = around(random, ATI_CON_0, ATI_CONSTANT_COUNT);
    }
    call.source = around(random, one_in(random, 2) ? ATI_REG_0 : ATI_TEXTURE_0, 8);
    call.swizzle = around(random, ATI_SWIZZLE_STR, 4);
    call.op = around(random, ATI_MOV, 12);
    call.mask = around(random, 0, 8);
    call.modifiers = one_in(random, 2) ? 1u << random_below(random, 8) : around(random, 0, 3);
    call.argument_count = one_in(random, 4) ? random_below(random, 4) : ati_arity(call.op);
    for (int i = 0; i < ATI_MAX_ARGUMENTS; i++) {
        call.arguments[i].source = arbitrary_source(random);
        call.arguments[i].replicate = one_in(random, 2) ? 0 : around(random, ATI_REPLICATE_RED, 4);
        call.arguments[i].modifiers = around(random, 0, 16);
    }
    for (int i = 0; i < 4; i++) {
        uint32_t bits = random_bits(random);
        memcpy(&call.value[i], &bits, sizeof bits);
    }
    return call;
}

static void translate_and_evaluate(struct random *random, const struct ati_shader *shader)
{
    struct ati_variant variant = {.fog = around(random, ATI_FOG_OFF, 4)};
    for (int i = 0; i < ATI_REGISTER_COUNT; i++)
        variant.targets[i] = around(random, ATI_TARGET_NONE, 6);

    char text[ATI_MAX_PROGRAM_TEXT];
    translate_strictly(shader, &variant, text);

    /* The layer sends only the constants that the mask names. */
    unsigned in_text = 0;
    for (const char *at = text; (at = strstr(at, "program.env[")); at++)
        in_text |= 1u << (at[strlen("program.env[")] - '0');
    cr_assert_eq(in_text, shader->global_constants, "%s", text);

    /* Nothing of the ARB language is left in the GLSL. */
    char *glsl = ati_glsl_of_program(text, &variant);
    static const char *const arb_words[] = {"fragment.", "state.", "program.", "result.", "= {"};
    for (size_t i = 0; i < sizeof arb_words / sizeof *arb_words; i++)
        cr_assert_null(strstr(glsl, arb_words[i]), "%s", glsl);
    cr_assert_not_null(strstr(glsl, "gl_FragColor = "), "%s", glsl);
    free(glsl);

    float color[4];
    ati_evaluate(shader, &case_inputs, color);
}

Test(ati_properties, a_rejected_call_changes_nothing_and_the_rest_can_be_run)
{
    struct random random = {2003};
    int rejected = 0, full = 0;

    for (int definition = 0; definition < DEFINITIONS; definition++) {
        struct ati_builder builder;
        unsigned units = around(&random, 4, 5);
        ati_builder_begin(&builder, around(&random, 4, 5), units);

        bool routes = true;
        for (unsigned left = random_below(&random, MOST_CALLS); left > 0; left--) {
            routes ^= one_in(&random, routes ? 6 : 24);
            struct call call = arbitrary_call(&random, routes);
            unsigned char before[sizeof builder];
            memcpy(before, &builder, sizeof before);
            if (!record_call(&builder, &call))
                continue;
            rejected++;
            if (memcmp(before, (unsigned char *)&builder, sizeof before) != 0)
                cr_assert_fail("a rejected call changed definition %d", definition);
        }
        ati_builder_end(&builder);
        full += builder.shader.passes[1].slot_count == ATI_SLOTS_PER_PASS;
        translate_and_evaluate(&random, &builder.shader);
    }
    /* Otherwise the calls above would prove little. */
    cr_expect_gt(rejected, DEFINITIONS);
    cr_expect_gt(full, DEFINITIONS / 10);
}

Test(ati_properties, generated_shaders_are_valid_and_keep_to_the_rules)
{
    struct random random = {1};
    for (int definition = 0; definition < DEFINITIONS / 3; definition++) {
        struct call calls[MAX_CALLS];
        generate_script(&random, definition % 2 ? EVERYTHING : WHAT_MESA_GETS_RIGHT, calls);

        struct ati_builder builder;
        begin_recording(&builder);
        uint32_t errors = 0;
        const struct call *call = calls;
        do
            errors |= record_call(&builder, call);
        while (call++->kind != CALL_END);
        cr_assert_eq(errors, ATI_NO_ERROR);
        translate_and_evaluate(&random, &builder.shader);
    }
}
