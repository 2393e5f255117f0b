#include "games/kotor/record/calls.h"

#include <string.h>

enum { ROUTE_WORDS = 3, CONSTANT_WORDS = 5, WORDS_PER_ARGUMENT = 3 };

/* An alpha dot product keeps no arguments, and Mesa computes it from those that it is given. So it
 * gets its partner's, but for the secondary colour, which has no alpha. */
static struct ati_argument argument_of(const struct ati_slot *slot, enum ati_half half, size_t i)
{
    const struct ati_argument partners = slot->halves[ATI_COLOR].arguments[i];
    bool borrows =
        ati_is_dot_product(slot->halves[half].op) && partners.source != ATI_SECONDARY_COLOR;
    return borrows ? partners : slot->halves[half].arguments[i];
}

static struct shader_call operation_call(const struct ati_slot *slot, enum ati_half half)
{
    const struct ati_operation *operation = &slot->halves[half];
    struct shader_call call = {
        half == ATI_COLOR ? ATI_CALL_COLOR : ATI_CALL_ALPHA,
        WORD_ARGUMENTS,
        {operation->op, ATI_REG_0 + operation->destination, operation->mask, operation->modifiers},
    };

    for (size_t i = 0; i < ati_arity(operation->op); i++) {
        const struct ati_argument argument = argument_of(slot, half, i);
        memcpy(call.words + call.word_count, &argument, sizeof argument);
        call.word_count += WORDS_PER_ARGUMENT;
    }
    return call;
}

static struct shader_call *list_pass(const struct ati_pass *pass, struct shader_call *next)
{
    for (uint32_t i = 0; i < ATI_REGISTER_COUNT; i++) {
        const struct ati_route *route = &pass->routes[i];
        if (route->routing != ATI_UNROUTED)
            *next++ =
                (struct shader_call){route->routing == ATI_SAMPLE ? ATI_CALL_SAMPLE : ATI_CALL_PASS,
                                     ROUTE_WORDS,
                                     {ATI_REG_0 + i, route->source, route->swizzle}};
    }
    for (uint32_t i = 0; i < pass->slot_count; i++) {
        for (enum ati_half half = ATI_COLOR; half <= ATI_ALPHA; half++) {
            if (pass->slots[i].halves[half].op)
                *next++ = operation_call(&pass->slots[i], half);
        }
    }
    return next;
}

size_t list_shader_calls(const struct ati_shader *shader,
                         struct shader_call calls[MAX_SHADER_CALLS])
{
    struct shader_call *next = calls;

    for (uint32_t i = 0; i < ATI_CONSTANT_COUNT; i++) {
        if (shader->local_constants >> i & 1) {
            *next = (struct shader_call){ATI_CALL_CONSTANT, CONSTANT_WORDS, {ATI_CON_0 + i}};
            memcpy(next++->words + 1, shader->constants[i], sizeof shader->constants[i]);
        }
    }
    for (uint32_t pass = 0; pass <= shader->last_pass; pass++)
        next = list_pass(&shader->passes[pass], next);
    return next - calls;
}

bool record_shader_call(struct ati_builder *builder, const struct shader_call *call)
{
    const uint32_t *words = call->words;
    struct ati_argument arguments[ATI_MAX_ARGUMENTS];
    float value[4];

    if (call->kind == ATI_CALL_PASS || call->kind == ATI_CALL_SAMPLE)
        return call->word_count == ROUTE_WORDS &&
               !ati_builder_routing(builder,
                                    call->kind == ATI_CALL_PASS ? ATI_PASS_COORDINATES : ATI_SAMPLE,
                                    words[0], words[1], words[2]);
    if (call->kind == ATI_CALL_CONSTANT) {
        memcpy(value, words + 1, sizeof value);
        return call->word_count == CONSTANT_WORDS &&
               !ati_builder_constant(builder, words[0], value);
    }
    unsigned arity = ati_arity(words[WORD_OP]);
    memcpy(arguments, words + WORD_ARGUMENTS, sizeof arguments);
    return call->word_count == WORD_ARGUMENTS + WORDS_PER_ARGUMENT * arity &&
           !ati_builder_operation(builder, call->kind == ATI_CALL_COLOR ? ATI_COLOR : ATI_ALPHA,
                                  words[WORD_OP], words[WORD_DESTINATION], words[WORD_MASK],
                                  words[WORD_MODIFIERS], arity, arguments);
}
