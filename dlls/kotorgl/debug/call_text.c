/* A call as text, with constants by name. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "debug/call.h"
#include "host/argument_counts.h"

enum { MAX_ELEMENTS = 32, MAX_CHARACTERS = 200 };

static int compare_constants(const void *left, const void *right)
{
    const struct constant_name *a = left, *b = right;
    if (a->group != b->group)
        return a->group < b->group ? -1 : 1;
    return (a->value > b->value) - (a->value < b->value);
}

static const char *find_name(uint32_t group, uint32_t value)
{
    const struct constant_name *found =
        bsearch(&(struct constant_name){group, value, 0}, constant_names, constant_name_count,
                sizeof *found, compare_constants);
    return found ? form_names + found->name : NULL;
}

static struct constant_text constant_in_group(uint32_t group, GLenum value)
{
    struct constant_text result;
    const char *name = find_name(group, value);

    if (name || (name = find_name(0, value)))
        snprintf(result.text, sizeof result.text, "%s", name);
    else
        snprintf(result.text, sizeof result.text, value < 10 ? "%u" : "%#x", value);
    return result;
}

struct constant_text constant_text(GLenum value)
{
    return constant_in_group(0, value);
}

struct constant_text constant_text_as(GLenum value, size_t index, unsigned position)
{
    return constant_in_group(argument_forms[call_forms[index].first_argument + position].group,
                             value);
}

static void add_bits(struct text *text, uint32_t group, uint32_t bits)
{
    const char *separator = "", *name = find_name(group, bits);

    if (group && name) {
        text_add(text, "%s", name);
        return;
    }
    for (uint32_t bit = 1; group && bit; bit <<= 1) {
        if (bits & bit && (name = find_name(group, bit))) {
            text_add(text, "%s%s", separator, name);
            separator = " | ";
            bits &= ~bit;
        }
    }
    if (bits || !*separator)
        text_add(text, "%s%#x", separator, bits);
}

static void add_value(struct text *text, enum value_type type, uint32_t group, const void *address)
{
    double number = read_number(type, address);

    if (type == TYPE_ENUM)
        text_add(text, "%s", constant_in_group(group, (GLenum)number).text);
    else if (type == TYPE_BITS)
        add_bits(text, group, (uint32_t)number);
    else if (type == TYPE_HANDLE)
        text_add(text, number ? "%#x" : "NULL", (unsigned)number);
    else if (type == TYPE_FLOAT)
        text_add_float(text, (float)number);
    else if (type == TYPE_INT64)
        text_add(text, "%lld", *(const int64_t *)address);
    else
        text_add(text, "%.15g", number);
}

static bool has_constant_as_value(GLenum pname)
{
    static const GLenum names[] = {
        GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER,   GL_TEXTURE_WRAP_S,
        GL_TEXTURE_WRAP_T,     GL_TEXTURE_WRAP_R,       GL_TEXTURE_COMPARE_MODE,
        GL_DEPTH_TEXTURE_MODE, GL_TEXTURE_COMPARE_FUNC, GL_TEXTURE_ENV_MODE,
        GL_TEXTURE_GEN_MODE,   GL_COMBINE_RGB,          GL_COMBINE_ALPHA,
        GL_FOG_MODE,           GL_FOG_COORD_SRC,        GL_LIGHT_MODEL_COLOR_CONTROL,
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (pname == names[i])
            return true;
    }
    return pname >= GL_SRC0_RGB && pname <= GL_OPERAND2_ALPHA;
}

/* The last argument of glTexParameteri and its like is a number or a constant, as pname says. */
static void add_element(struct text *text, const struct call *call, unsigned position,
                        const void *address)
{
    const struct argument_form *form = call_argument_form(call, position);
    double number = read_number(form->type, address);

    if (position + 1 == call_forms[call->index].argument_count && number >= 0 &&
        number <= UINT16_MAX && has_constant_as_value(call_argument(call, "pname", 0)))
        text_add(text, "%s", constant_text((GLenum)number).text);
    else
        add_value(text, form->type, form->group, address);
}

static size_t length_of_answer(GLenum pname)
{
    if (pname == GL_MODELVIEW_MATRIX || pname == GL_PROJECTION_MATRIX || pname == GL_TEXTURE_MATRIX)
        return 16;
    return pname == GL_VIEWPORT || pname == GL_SCISSOR_BOX || pname == GL_CURRENT_COLOR ||
                   pname == GL_COLOR_CLEAR_VALUE || pname == GL_COLOR_WRITEMASK
               ? 4
               : vector_length(pname);
}

/* 0 if that is not known. */
static size_t array_length(const struct call *call, const struct argument_form *form)
{
    if (form->type == TYPE_VOID || form->length_rule == LENGTH_UNKNOWN)
        return 0;
    if (form->length_rule == LENGTH_FIXED)
        return form->length;

    int32_t counter = *(const int32_t *)call_argument_address(call, form->counter);
    if (form->length_rule == LENGTH_OF_PNAME)
        return length_of_answer(counter);
    return counter > 0 ? (size_t)min(counter, MAX_CHARACTERS + 1) * form->length : 0;
}

/* A pointer may be an offset into a buffer, or plain wrong, so each is tried before it is read. */
static void add_string(struct text *text, const char *string, size_t limit)
{
    size_t length = 0;

    while (length < limit && length <= MAX_CHARACTERS && !IsBadReadPtr(string + length, 1) &&
           string[length])
        length++;
    text_add_quoted(text, string, min(length, MAX_CHARACTERS));
    if (length > MAX_CHARACTERS)
        text_add(text, "...");
}

static void add_attributes(struct text *text, uint32_t group, const int *list)
{
    text_add(text, "{");
    for (int i = 0; i < MAX_ELEMENTS && !IsBadReadPtr(list, 2 * sizeof *list) && *list; i++) {
        const char *value = list[1] > 0x2000 ? find_name(group, list[1]) : NULL;
        text_add(text, "%s, ", constant_in_group(group, list[0]).text);
        if (value)
            text_add(text, "%s, ", value);
        else
            text_add(text, "%d, ", list[1]);
        list += 2;
    }
    text_add(text, "0}");
}

/* False if there is nothing to show but the address. */
static bool add_pointee(struct text *text, const struct call *call, unsigned position)
{
    const struct argument_form *form = call_argument_form(call, position);
    const char *address = *(const char *const *)call_argument_address(call, position);
    size_t length = array_length(call, form), size = type_size(form->type);

    if (IsBadReadPtr(address, max(min(length, MAX_ELEMENTS), 1) * size))
        return false;
    if (form->type == TYPE_CHAR) {
        add_string(text, address, length ? length : SIZE_MAX);
    } else if (form->type == TYPE_ATTRIBUTES) {
        add_attributes(text, form->group, (const int *)address);
    } else if (length) {
        for (size_t i = 0; i < min(length, MAX_ELEMENTS); i++) {
            text_add(text, i ? ", " : "{");
            add_element(text, call, position, address + i * size);
        }
        text_add(text, length > MAX_ELEMENTS ? ", ...}" : "}");
    } else {
        return false;
    }
    return true;
}

void call_describe(struct text *text, const struct call *call)
{
    text_add(text, "%s(", call_name(call));
    for (unsigned i = 0; i < call_forms[call->index].argument_count; i++) {
        enum passing passing = call_argument_form(call, i)->passing;

        text_add(text, i ? ", " : "");
        if (passing == PASSED_BY_VALUE)
            add_element(text, call, i, call_argument_address(call, i));
        else if (passing == PASSED_OUTPUT || !add_pointee(text, call, i))
            add_value(text, TYPE_HANDLE, 0, call_argument_address(call, i));
    }
    text_add(text, ")");
}

void call_describe_outcome(struct text *text, const struct call *call)
{
    const struct call_form *form = &call_forms[call->index];
    const char *string = (const char *)(uintptr_t)call->result;

    if (form->result_type != TYPE_VOID)
        text_add(text, " = ");
    if (form->result_type == TYPE_CHAR && string)
        add_string(text, string, SIZE_MAX);
    else if (form->result_type != TYPE_VOID)
        add_value(text, form->result_type == TYPE_CHAR ? TYPE_HANDLE : form->result_type, 0,
                  &call->result);

    for (unsigned i = 0; !call->error && i < form->argument_count; i++) {
        size_t length = text->length;
        if (call_argument_form(call, i)->passing != PASSED_OUTPUT)
            continue;
        text_add(text, " -> ");
        if (!add_pointee(text, call, i))
            text->length = length;
    }
}
