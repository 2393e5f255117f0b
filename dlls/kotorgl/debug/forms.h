/* What each call takes and returns, and the names of constants. api/generator/forms.py writes these
 * tables from Khronos's XML. */
#pragma once

#include "host/functions.h"

enum value_type {
    TYPE_VOID,
    TYPE_CHAR,
    TYPE_BYTE,
    TYPE_UNSIGNED_BYTE,
    TYPE_SHORT,
    TYPE_UNSIGNED_SHORT,
    TYPE_INT,
    TYPE_UNSIGNED_INT,
    TYPE_INT64,
    TYPE_FLOAT,
    TYPE_DOUBLE,
    TYPE_ENUM,
    TYPE_BITS,
    TYPE_HANDLE,
    TYPE_ATTRIBUTES, /* WGL's pairs of a name and a value, ending with 0 */
};

enum passing { PASSED_BY_VALUE, PASSED_INPUT, PASSED_OUTPUT };
enum length_rule { LENGTH_UNKNOWN, LENGTH_FIXED, LENGTH_COUNTED, LENGTH_OF_PNAME };

/* What a call means to the instruments. */
enum role {
    ROLE_NONE,
    ROLE_BEGIN,
    ROLE_END,
    ROLE_VERTEX,
    ROLE_COLOR,
    ROLE_NORMAL,
    ROLE_COORDINATE,
    ROLE_ATTRIBUTE,       /* number 0 is a vertex */
    ROLE_INDIRECT_VERTEX, /* from an array or an evaluator */
    ROLE_ARRAY_DRAW,
    ROLE_RECTANGLE,
    ROLE_OTHER_DRAW,
    ROLE_RASTER_DRAW,
    ROLE_LIST_CALL,
    ROLE_CLEAR,
    ROLE_COPY, /* pixels move without a draw */
    ROLE_UPLOAD,
    ROLE_SWITCH, /* may change the image that is drawn to */
};

/* Names and groups are offsets into this. */
extern const char form_names[];

struct argument_form {
    uint32_t name, group;
    uint8_t type; /* of the elements, if it is not passed by value */
    uint8_t passing;
    uint8_t length_rule, length, counter; /* the counter is the index of another argument */
};

struct call_form {
    uint16_t first_argument;
    uint8_t argument_count, word_count;
    uint8_t result_type, role;
};

struct constant_name {
    uint32_t group, value, name;
};

extern const struct call_form call_forms[HOST_FUNCTION_COUNT];
extern const struct argument_form argument_forms[];

/* In the order of group and value. Group 0 has a name for most values from 0x100 up. */
extern const struct constant_name constant_names[];
extern const size_t constant_name_count;

static inline bool role_draws(enum role role)
{
    return role == ROLE_BEGIN || role == ROLE_ARRAY_DRAW || role == ROLE_RECTANGLE ||
           role == ROLE_OTHER_DRAW || role == ROLE_RASTER_DRAW || role == ROLE_LIST_CALL;
}
