/* Shaders that must not be taken for the game's. */
#include <string.h>

#include <criterion/criterion.h>

#include "looks_oracle.h"
#include "tests/common/ati_generator.h"

static enum game_shader original;
static struct script script;
static int near_misses;

/* Tries the script with one word changed. */
static void mutate(const struct call *call, uint32_t *word, uint32_t value)
{
    uint32_t saved = *word;
    struct ati_shader shader;

    *word = value;
    if (value != saved && record_valid(script.calls, &shader)) {
        if (recognize_shader(&shader) != original)
            near_misses++;
        else if (!computes_the_original(&shader, MAX_TRIALS, 1 / 255.0f))
            cr_expect_fail("%s is still recognised with %#x for %#x in call %td",
                           game_shader_name(original), value, saved, call - script.calls);
    }
    *word = saved;
}

static void mutate_over(const struct call *call, uint32_t *word, uint32_t first, uint32_t count)
{
    for (uint32_t value = first; value < first + count; value++)
        mutate(call, word, value);
}

static void flip_each_bit(const struct call *call, uint32_t *word, uint32_t highest)
{
    for (uint32_t bit = 1; bit <= highest; bit *= 2)
        mutate(call, word, *word ^ bit);
}

static void mutate_argument(const struct call *call, struct ati_argument *argument)
{
    mutate_over(call, &argument->source, ATI_REG_0, ATI_REGISTER_COUNT);
    mutate_over(call, &argument->source, ATI_CON_0, ATI_CONSTANT_COUNT);
    mutate_over(call, &argument->source, ATI_ZERO, 2);
    mutate(call, &argument->source, ATI_PRIMARY_COLOR);
    mutate(call, &argument->source, ATI_SECONDARY_COLOR);
    mutate(call, &argument->replicate, ATI_REPLICATE_NONE);
    mutate_over(call, &argument->replicate, ATI_REPLICATE_RED, 4);
    flip_each_bit(call, &argument->modifiers, ATI_BIAS);
}

static void mutate_call(struct call *call)
{
    mutate_over(call, &call->dst, ATI_REG_0, ATI_REGISTER_COUNT);
    if (!is_operation(call)) {
        mutate_over(call, &call->source, ATI_REG_0, ATI_REGISTER_COUNT);
        mutate_over(call, &call->source, ATI_TEXTURE_0, ATI_COORDINATE_SET_COUNT);
        mutate_over(call, &call->swizzle, ATI_SWIZZLE_STR, 4);
        return;
    }
    for (unsigned i = 0; i < ati_arity(call->op); i++)
        mutate_argument(call, &call->arguments[i]);
    flip_each_bit(call, &call->modifiers, ATI_SATURATE);
    if (call->kind == CALL_COLOR)
        mutate_over(call, &call->mask, ATI_MASK_RED, ATI_MASK_RGB);
    /* An operation that takes more arguments gets ZERO for them. */
    call->argument_count = ATI_MAX_ARGUMENTS;
    mutate_over(call, &call->op, ATI_MOV, ATI_DOT2_ADD - ATI_MOV + 1);
}

Test(recognition, one_change_that_alters_the_result_ends_the_match)
{
    int total = 0;

    for (original = 0; original < GAME_SHADER_COUNT; original++) {
        script = choose_original(original);
        near_misses = 0;
        for (struct call *call = script.calls; call->kind != CALL_END; call++)
            mutate_call(call);
        cr_expect_geq(near_misses, 50, "%s", game_shader_name(original));
        total += near_misses;
    }
    cr_log_info("%d near misses", total);
}

Test(recognition, random_shaders_are_unknown)
{
    struct random random = {4};

    for (int i = 0; i < 5000; i++) {
        struct script generated;
        generate_script(&random, EVERYTHING, generated.calls);
        struct ati_shader shader = record_script(generated.calls);
        cr_assert_eq(recognize_shader(&shader), GAME_SHADER_UNKNOWN, "shader %d", i);
    }
    cr_expect_eq(recognize_shader(&(struct ati_shader){0}), GAME_SHADER_UNKNOWN);
}

/* The game changes its constants between draws, so a shader with one built in is another. */
Test(recognition, a_local_constant_ends_the_match)
{
    struct ati_shader shader = record_script(choose_original(GAME_ENV_MAP).calls);

    shader.local_constants = 1;
    memcpy(shader.constants[0], (const float[]){1, 1, 1, 1}, sizeof shader.constants[0]);
    cr_expect_eq(recognize_shader(&shader), GAME_SHADER_UNKNOWN);
}
