/* One call of the program's, as it lies on the stack. */
#pragma once

#include "debug/forms.h"
#include "debug/text.h"

struct call {
    size_t index; /* in host_names */
    const uint32_t *words;
    bool ends_definition; /* it is a glEndFragmentShaderATI that had a shader to end */
    uint64_t result;      /* these two are known afterwards */
    GLenum error;
};

#define CALL_IS(call, name) ((call)->index == HOST_INDEX(name))

static inline const char *call_name(const struct call *call)
{
    return host_names[call->index].text;
}

static inline enum role call_role(const struct call *call)
{
    return call_forms[call->index].role;
}

const struct argument_form *call_argument_form(const struct call *call, unsigned position);
const void *call_argument_address(const struct call *call, unsigned position);

/* The 32-bit argument of this name, or "otherwise" if the call has none. */
uint32_t call_argument(const struct call *call, const char *name, uint32_t otherwise);

/* Up to four numbers from this position on, whether they are passed one by one or as arrays.
 * Returns how many there are. */
unsigned call_numbers(const struct call *call, unsigned first, float numbers[4]);

/* Runs the call's entry point. */
void call_run(struct call *call);

size_t type_size(enum value_type type);
double read_number(enum value_type type, const void *address);
/* The value of this type that means 1.0 in a colour. */
float type_unit(enum value_type type);

/* call_text.c */

/* As "glClear(GL_COLOR_BUFFER_BIT)". */
void call_describe(struct text *text, const struct call *call);
/* What it has returned and written, as " = 1" and " -> {2, 3}". */
void call_describe_outcome(struct text *text, const struct call *call);

/* By name if it has one, and otherwise as a number. */
struct constant_text {
    char text[80];
};
struct constant_text constant_text(GLenum value);
/* Small values have many names. This chooses the one that suits an argument of a call. */
struct constant_text constant_text_as(GLenum value, size_t index, unsigned position);
