/* The stand-in's shaders, rewritten at random. A rewrite stays if the oracle finds it harmless. */
#include <string.h>

#include <criterion/criterion.h>

#include "looks_oracle.h"
#include "tests/common/random.h"

enum { WALKS = 4, STEPS = 60, TRIALS = 200 };

static void swap_calls(struct random *random, struct script *script, struct call *call)
{
    struct call *other = &script->calls[random_below(random, count_calls(script))], saved = *call;
    *call = *other;
    *other = saved;
}

static void exchange(uint32_t *word, uint32_t a, uint32_t b)
{
    *word = *word == a ? b : *word == b ? a : *word;
}

/* Moves a result to another register, and has the calls after it follow. */
static void change_register(struct random *random, struct script *script, struct call *call)
{
    uint32_t from = call->dst, to = REG(random_below(random, ATI_REGISTER_COUNT));
    bool later_results_too = one_in(random, 2);

    call->dst = to;
    while (++call < script->calls + count_calls(script)) {
        exchange(&call->source, from, to);
        for (unsigned i = 0; i < call->argument_count; i++)
            exchange(&call->arguments[i].source, from, to);
        if (later_results_too && call->kind != CALL_SAMPLE)
            exchange(&call->dst, from, to);
        else if (call->dst == from && call->kind == CALL_COLOR)
            break;
    }
}

static void insert_dead_call(struct random *random, struct script *script, struct call *call)
{
    uint32_t number = random_below(random, ATI_REGISTER_COUNT);
    const struct call choices[] = {
        {SAMPLE(number, SET(number), STR)},
        {PASS(number, SET(number), STR)},
        {COLOR(MUL, number, ARG(REG(0)), ARG(CON(number)))},
        {ALPHA(ADD, number, ARG(REG(1)), ARG(CON(number)))},
    };
    size_t count = count_calls(script);

    if (count + 1 == MAX_CALLS)
        return;
    memmove(call + 1, call, (script->calls + count + 1 - call) * sizeof *call);
    *call = choices[random_below(random, sizeof choices / sizeof choices[0])];
}

static void set_operation(struct call *call, uint32_t op, struct ati_argument a,
                          struct ati_argument b, struct ati_argument c)
{
    call->op = op;
    call->argument_count = ati_arity(op);
    memcpy(call->arguments, (struct ati_argument[]){a, b, c}, sizeof call->arguments);
}

static struct ati_argument flip(struct ati_argument argument, uint32_t modifier)
{
    argument.modifiers ^= modifier;
    return argument;
}

static void change_form(struct random *random, struct script *script, struct call *call)
{
    const struct ati_argument zero = ARG(ATI_ZERO), one = ARG(ATI_ONE);
    struct ati_argument a = call->arguments[0], b = call->arguments[1], c = call->arguments[2];

    (void)script;
    if (call->op == ATI_MOV)
        set_operation(call, ATI_MUL, one, a, zero);
    else if (call->op == ATI_LERP)
        set_operation(call, ATI_LERP, flip(a, ATI_COMPLEMENT), c, b);
    else if (call->op == ATI_ADD && one_in(random, 2))
        set_operation(call, ATI_SUB, a, flip(b, ATI_NEGATE), zero);
    else if (call->op == ATI_ADD)
        set_operation(call, ATI_MAD, b, one, a);
    else if (call->op == ATI_MUL)
        set_operation(call, ATI_MAD, b, a, zero);
    else if (call->op == ATI_MAD || call->op == ATI_DOT3)
        set_operation(call, call->op, flip(b, ATI_NEGATE), flip(a, ATI_NEGATE), c);
}

/* This fills channels that nothing needs, or stops filling them. */
static void change_mask(struct random *random, struct script *script, struct call *call)
{
    (void)script;
    if (call->kind == CALL_COLOR)
        call->mask = random_below(random, ATI_MASK_RGB + 1);
}

static void (*const rewrites[])(struct random *, struct script *, struct call *) = {
    swap_calls, change_register, insert_dead_call, change_form, change_mask,
};
enum { REWRITE_COUNT = sizeof rewrites / sizeof rewrites[0] };

/* Returns how many sequences it passed through. */
static int walk(struct random *random, enum game_shader name, struct script script,
                int kept[REWRITE_COUNT])
{
    struct ati_shader last = record_script(script.calls), shader;
    int sequences = 0;

    for (int step = 0; step < STEPS; step++) {
        struct script edited = script;
        unsigned kind = random_below(random, REWRITE_COUNT);
        rewrites[kind](random, &edited, &edited.calls[random_below(random, count_calls(&edited))]);
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the constants are all zero. */
        if (!record_valid(edited.calls, &shader) || !memcmp(&shader, &last, sizeof shader) ||
            !computes_the_original(&shader, TRIALS, 1e-4f))
            continue;
        cr_assert_eq(recognize_shader(&shader), name, "%s, after a rewrite of kind %u",
                     game_shader_name(name), kind);
        script = edited;
        last = shader;
        kept[kind]++;
        sequences++;
    }
    return sequences;
}

Test(recognition, rewritten_shaders_keep_their_names)
{
    int kept[REWRITE_COUNT] = {0};

    for (enum game_shader name = 0; name < GAME_SHADER_COUNT; name++) {
        struct random random = {name};
        struct script script = choose_original(name);
        struct ati_shader shader = record_script(script.calls);
        int sequences = 0;

        cr_assert_eq(recognize_shader(&shader), name, "%s", game_shader_name(name));
        for (int i = 0; i < WALKS; i++)
            sequences += walk(&random, name, script, kept);
        cr_expect_geq(sequences, 20, "%s has only %d", game_shader_name(name), sequences);
    }
    for (int kind = 0; kind < REWRITE_COUNT; kind++) {
        cr_expect_geq(kept[kind], 20, "rewrites of kind %d", kind);
        cr_log_info("%d rewrites of kind %d", kept[kind], kind);
    }
}
