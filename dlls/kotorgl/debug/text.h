/* Text that grows, and JSON written into it. */
#pragma once

#include "host/gl.h"

/* All zero is an empty one. If memory runs out it stops growing, and says so. */
struct text {
    char *bytes;
    size_t length, capacity;
    bool is_cut;
};

void text_add_bytes(struct text *text, const void *bytes, size_t length);
__attribute__((format(printf, 2, 3))) void text_add(struct text *text, const char *format, ...);
/* With no more digits than it takes to tell it from the next float. */
void text_add_float(struct text *text, float value);
/* In quotes, from UTF-8 to ASCII. No markup survives, so it is safe inside a page's script too. */
void text_add_quoted(struct text *text, const char *utf8, size_t length);

const char *text_string(const struct text *text);
void text_clear(struct text *text);
void text_free(struct text *text);

/* Each adds a member, or with a key of NULL an element, after a comma if one is due. */
void json_open(struct text *text, const char *key, char bracket);
void json_close(struct text *text, char bracket);
void json_string(struct text *text, const char *key, const char *value); /* NULL is null */
void json_integer(struct text *text, const char *key, int64_t value);
void json_boolean(struct text *text, const char *key, bool value);
/* What is not finite becomes a string. */
void json_float(struct text *text, const char *key, float value);
void json_floats(struct text *text, const char *key, const float *values, size_t count);
