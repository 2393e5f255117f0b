#include "debug/call.h"

#include <string.h>

#include "api/entry_points.h"

/* Pushes the words and calls the function. The result stays in the registers that it came in, so
 * the same code serves both declarations. */
uint64_t call_with_words(host_function function, const uint32_t *words, size_t count);
float call_float_with_words(host_function function, const uint32_t *words, size_t count);

__asm__(".text\n"
        "_call_with_words:\n"
        "_call_float_with_words:\n"
        "    pushl %ebp\n"
        "    movl %esp, %ebp\n"
        "    movl 12(%ebp), %edx\n"
        "    movl 16(%ebp), %ecx\n"
        "    jecxz 2f\n"
        "1:  pushl -4(%edx, %ecx, 4)\n"
        "    loop 1b\n"
        "2:  call *8(%ebp)\n"
        "    leave\n"
        "    ret\n");

void call_run(struct call *call)
{
    const struct call_form *form = &call_forms[call->index];
    host_function function = entry_points[call->index].function;

    if (form->result_type == TYPE_FLOAT) {
        float result = call_float_with_words(function, call->words, form->word_count);
        memcpy(&call->result, &result, sizeof result);
    } else {
        call->result = call_with_words(function, call->words, form->word_count);
    }
}

size_t type_size(enum value_type type)
{
    if (type <= TYPE_UNSIGNED_BYTE)
        return 1;
    if (type <= TYPE_UNSIGNED_SHORT)
        return 2;
    return type == TYPE_INT64 || type == TYPE_DOUBLE ? 8 : 4;
}

double read_number(enum value_type type, const void *address)
{
    union {
        int8_t byte;
        int16_t word;
        int32_t integer;
        int64_t wide;
        float single;
        double real;
    } value = {.wide = 0};

    memcpy(&value, address, type_size(type));
    switch (type) {
    case TYPE_BYTE:
        return value.byte;
    case TYPE_SHORT:
        return value.word;
    case TYPE_INT:
        return value.integer;
    case TYPE_FLOAT:
        return value.single;
    case TYPE_DOUBLE:
        return value.real;
    default:
        return (double)value.wide;
    }
}

float type_unit(enum value_type type)
{
    static const float units[] = {
        [TYPE_BYTE] = INT8_MAX,        [TYPE_UNSIGNED_BYTE] = UINT8_MAX,
        [TYPE_SHORT] = INT16_MAX,      [TYPE_UNSIGNED_SHORT] = UINT16_MAX,
        [TYPE_INT] = (float)INT32_MAX, [TYPE_UNSIGNED_INT] = (float)UINT32_MAX,
    };
    return type >= TYPE_BYTE && type <= TYPE_UNSIGNED_INT ? units[type] : 1;
}

const struct argument_form *call_argument_form(const struct call *call, unsigned position)
{
    return &argument_forms[call_forms[call->index].first_argument + position];
}

const void *call_argument_address(const struct call *call, unsigned position)
{
    const uint32_t *word = call->words;

    for (unsigned i = 0; i < position; i++) {
        const struct argument_form *form = call_argument_form(call, i);
        word += form->passing == PASSED_BY_VALUE && type_size(form->type) == 8 ? 2 : 1;
    }
    return word;
}

uint32_t call_argument(const struct call *call, const char *name, uint32_t otherwise)
{
    for (unsigned i = 0; i < call_forms[call->index].argument_count; i++) {
        if (!strcmp(form_names + call_argument_form(call, i)->name, name))
            return *(const uint32_t *)call_argument_address(call, i);
    }
    return otherwise;
}

unsigned call_numbers(const struct call *call, unsigned first, float numbers[4])
{
    unsigned count = 0;

    for (unsigned i = first; i < call_forms[call->index].argument_count; i++) {
        const struct argument_form *form = call_argument_form(call, i);
        const char *address = call_argument_address(call, i);
        unsigned length = 1;

        if (form->passing != PASSED_BY_VALUE) {
            address = *(const char *const *)address;
            length = address ? form->length : 0;
        }
        for (unsigned j = 0; j < length && count < 4; j++)
            numbers[count++] = (float)read_number(form->type, address + j * type_size(form->type));
    }
    return count;
}
