#include "debug/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(struct text *text, size_t more)
{
    if (!text->is_cut && more >= text->capacity - text->length) {
        size_t capacity = 2 * (text->length + more) + 256;
        char *bytes = realloc(text->bytes, capacity);
        text->is_cut = !bytes;
        if (bytes) {
            text->bytes = bytes;
            text->capacity = capacity;
        }
    }
    return !text->is_cut;
}

void text_add_bytes(struct text *text, const void *bytes, size_t length)
{
    if (!length || !make_room(text, length))
        return;
    memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
}

void text_add(struct text *text, const char *format, ...)
{
    size_t needed = 64;

    while (make_room(text, needed)) {
        va_list arguments;
        va_start(arguments, format);
        needed =
            vsnprintf(text->bytes + text->length, text->capacity - text->length, format, arguments);
        va_end(arguments);
        if (needed < text->capacity - text->length) {
            text->length += needed;
            return;
        }
    }
}

void text_add_float(struct text *text, float value)
{
    char digits[32] = "";

    if (!isfinite(value)) {
        text_add(text, isnan(value) ? "nan" : value < 0 ? "-inf" : "inf");
        return;
    }
    for (int precision = 6; precision <= 9; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, value);
        if ((float)strtod(digits, NULL) == value)
            break;
    }
    text_add(text, "%s", digits);
}

void text_add_quoted(struct text *text, const char *utf8, size_t length)
{
    WCHAR *wide = malloc((length + 1) * sizeof *wide);
    int count = wide ? MultiByteToWideChar(CP_UTF8, 0, utf8, length, wide, length) : 0;

    text->is_cut |= !wide;
    text_add(text, "\"");
    for (int i = 0; i < count; i++) {
        if (wide[i] == '"' || wide[i] == '\\')
            text_add(text, "\\%c", wide[i]);
        else if (wide[i] < ' ' || wide[i] > '~' || strchr("<>&", wide[i]))
            text_add(text, "\\u%04x", wide[i]);
        else
            text_add_bytes(text, &(char){wide[i]}, 1);
    }
    text_add(text, "\"");
    free(wide);
}

const char *text_string(const struct text *text)
{
    if (text->bytes)
        text->bytes[text->length] = 0;
    return text->bytes ? text->bytes : "";
}

void text_clear(struct text *text)
{
    text->length = 0;
    text->is_cut = false;
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

static void start_value(struct text *text, const char *key)
{
    if (text->length && !strchr("{[\n", text->bytes[text->length - 1]))
        text_add(text, ",");
    if (key)
        text_add(text, "\"%s\":", key);
}

void json_open(struct text *text, const char *key, char bracket)
{
    start_value(text, key);
    text_add_bytes(text, &bracket, 1);
}

void json_close(struct text *text, char bracket)
{
    text_add_bytes(text, &bracket, 1);
}

void json_string(struct text *text, const char *key, const char *value)
{
    start_value(text, key);
    if (value)
        text_add_quoted(text, value, strlen(value));
    else
        text_add(text, "null");
}

void json_integer(struct text *text, const char *key, int64_t value)
{
    start_value(text, key);
    text_add(text, "%lld", value);
}

void json_boolean(struct text *text, const char *key, bool value)
{
    start_value(text, key);
    text_add(text, value ? "true" : "false");
}

void json_float(struct text *text, const char *key, float value)
{
    const char *quote = isfinite(value) ? "" : "\"";

    start_value(text, key);
    text_add(text, "%s", quote);
    text_add_float(text, value);
    text_add(text, "%s", quote);
}

void json_floats(struct text *text, const char *key, const float *values, size_t count)
{
    json_open(text, key, '[');
    for (size_t i = 0; i < count; i++)
        json_float(text, NULL, values[i]);
    json_close(text, ']');
}
