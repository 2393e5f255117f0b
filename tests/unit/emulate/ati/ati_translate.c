/* What the programs compute is checked on a real driver, in tests/clients/emulate/ati. */
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <criterion/criterion.h>

#include "ati_program_rules.h"
#include "tests/common/ati_cases.h"
#include "tests/common/random.h"

static char text[ATI_MAX_PROGRAM_TEXT];

static void translate(const struct call *calls, struct ati_variant variant)
{
    struct ati_shader shader = record_script(calls);
    translate_strictly(&shader, &variant, text);
}

static void expect_text(const char *part)
{
    cr_expect_not_null(strstr(text, part), "no \"%s\" in:\n%s", part, text);
}

Test(ati_translate, a_simple_shader_gives_a_readable_program)
{
    translate(
        SCRIPT({SAMPLE(0, SET(1), STR)},
               {COLOR(MUL, 0, ARG(REG(0)), ARG(ATI_PRIMARY_COLOR)), .modifiers = ATI_SCALE_2X},
               {ALPHA(MOV, 0, ARG(CON(3)))}),
        (struct ati_variant){.targets = {ATI_TARGET_2D}});
    cr_expect_str_eq(text, "!!ARBfp1.0\n"
                           "TEMP value;\n"
                           "TEMP first0;\n"
                           "TEX first0, fragment.texcoord[1], texture[0], 2D;\n"
                           "MUL value, first0, fragment.color.primary;\n"
                           "PARAM con3 = program.env[3];\n"
                           "MOV value.w, con3;\n"
                           "MUL first0.xyz, value, 2.0;\n"
                           "MOV first0.w, value.w;\n"
                           "MOV result.color, first0;\n"
                           "END\n");
}

Test(ati_translate, the_variant_chooses_each_target)
{
    translate(SCRIPT({SAMPLE(0, SET(0), STR)}, {SAMPLE(1, SET(0), STR)}, {SAMPLE(2, SET(0), STR)},
                     {SAMPLE(3, SET(0), STR)}, {SAMPLE(4, SET(0), STR)}, {SAMPLE(5, SET(0), STR)},
                     BOTH(MOV, 0, ARG(REG(5)))),
              (struct ati_variant){.targets = {ATI_TARGET_CUBE, ATI_TARGET_3D, ATI_TARGET_RECTANGLE,
                                               ATI_TARGET_2D, ATI_TARGET_1D, ATI_TARGET_NONE}});
    expect_text("texture[0], CUBE;");
    expect_text("texture[1], 3D;");
    expect_text("texture[2], RECT;");
    expect_text("texture[3], 2D;");
    expect_text("texture[4], 1D;");
    cr_expect_null(strstr(text, "texture[5]"));
}

Test(ati_translate, every_worked_case_keeps_to_the_rules_under_each_fog)
{
    for (int fog = ATI_FOG_OFF; fog <= ATI_FOG_EXP2; fog++) {
        for (const struct value_case *test = value_cases; test->name; test++)
            translate(test->calls, (struct ati_variant){.fog = fog});
        for (const struct error_case *test = error_cases; test->name; test++)
            translate(test->calls, (struct ati_variant){.fog = fog});
        cr_expect_eq(strstr(text, "fragment.fogcoord") != NULL, fog != ATI_FOG_OFF);
    }
}

static void translate_constant(float x, float y, float z, float w)
{
    translate(SCRIPT({CONSTANT(0, x, y, z, w)}, BOTH(MOV, 0, ARG(CON(0)))),
              (struct ati_variant){0});
}

Test(ati_translate, a_local_constant_reads_back_exactly)
{
    struct random random = {1};
    for (int i = 0; i < 2000; i++) {
        union {
            uint32_t bits;
            float value;
        } number = {random_bits(&random)};
        if (!isfinite(number.value))
            continue;
        translate_constant(number.value, 0, 0, 0);
        cr_assert_eq(strtof(strchr(text, '{') + 1, NULL), number.value, "%s", text);
    }
}

Test(ati_translate, what_is_not_a_number_becomes_one)
{
    translate_constant(NAN, INFINITY, -INFINITY, -0.0f);
    expect_text("{0.00000000e+00, 3.40282347e+38, -3.40282347e+38, 0.00000000e+00}");
}

/* Every route and operation is the one with the longest text, and every constant is local. */
static struct ati_shader longest_shader(void)
{
    const uint32_t all = ATI_COMPLEMENT | ATI_BIAS | ATI_DOUBLE | ATI_NEGATE;
    const struct ati_argument wordy = {ATI_SECONDARY_COLOR, ATI_REPLICATE_RED, all};
    struct call calls[MAX_CALLS] = {0}, *next = calls;

    for (unsigned pass = 0; pass < ATI_PASS_COUNT; pass++) {
        for (unsigned i = 0; i < ATI_REGISTER_COUNT; i++)
            *next++ = (struct call){SAMPLE(i, SET(i), STQ_DQ)};
        for (unsigned i = 0; i < 2 * ATI_SLOTS_PER_PASS; i++) {
            *next = (struct call){OPERATE(CALL_COLOR + i % 2, ATI_CND, 0, wordy, wordy, wordy),
                                  .modifiers = ATI_SCALE_EIGHTH | ATI_SATURATE};
            if (pass == 0 && i < ATI_CONSTANT_COUNT)
                next->arguments[0].source = CON(i);
            next++;
        }
    }
    for (unsigned i = 0; i < ATI_CONSTANT_COUNT; i++)
        *next++ = (struct call){CONSTANT(i, -FLT_MAX, -FLT_MAX, -FLT_MAX, -FLT_MAX)};
    return record_script(calls);
}

Test(ati_translate, the_longest_program_fits_and_a_smaller_buffer_is_refused)
{
    struct ati_shader shader = longest_shader();
    struct ati_variant variant = {.fog = ATI_FOG_LINEAR};
    memset(variant.targets, ATI_TARGET_CUBE, sizeof variant.targets);
    cr_assert_eq(shader.passes[1].slot_count, ATI_SLOTS_PER_PASS);

    size_t length = translate_strictly(&shader, &variant, text);
    cr_expect_lt(length, ATI_MAX_PROGRAM_TEXT - 2000, "%zu bytes leave little to spare", length);

    /* Buffers of the exact size, so that the sanitizer sees any overrun. */
    const size_t sizes[] = {1, 11, 500, length - 1, length, length + 1};
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        char *buffer = malloc(sizes[i]);
        cr_expect_eq(ati_translate(&shader, &variant, buffer, sizes[i]),
                     sizes[i] > length ? length : 0);
        free(buffer);
    }
    cr_expect_eq(ati_translate(&shader, &variant, NULL, 0), 0);
}
