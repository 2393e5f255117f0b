/* A shader as the calls that define it. Pure C. */
#pragma once

#include <stddef.h>

#include "emulate/ati/builder.h"

enum ati_call_kind {
    ATI_CALL_PASS,
    ATI_CALL_SAMPLE,
    ATI_CALL_COLOR,
    ATI_CALL_ALPHA,
    ATI_CALL_CONSTANT,
    ATI_CALL_KIND_COUNT
};

/* Where each argument of an operation is among its words. */
enum { WORD_OP, WORD_DESTINATION, WORD_MASK, WORD_MODIFIERS, WORD_ARGUMENTS };

enum {
    MAX_CALL_WORDS = WORD_ARGUMENTS + 3 * ATI_MAX_ARGUMENTS,
    MAX_SHADER_CALLS =
        ATI_CONSTANT_COUNT + ATI_PASS_COUNT * (ATI_REGISTER_COUNT + 2 * ATI_SLOTS_PER_PASS),
};

/* The words are the GL call's arguments, with a mask for alpha too, and floats as their bits. */
struct shader_call {
    enum ati_call_kind kind;
    size_t word_count;
    uint32_t words[MAX_CALL_WORDS];
};

/* Returns their number. */
size_t list_shader_calls(const struct ati_shader *shader,
                         struct shader_call calls[MAX_SHADER_CALLS]);

/* False if the call is not valid there. */
bool record_shader_call(struct ati_builder *builder, const struct shader_call *call);
