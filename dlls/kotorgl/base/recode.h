/* Text from one encoding into another. The layer and the command each supply this function, from
 * their system's library. */
#pragma once

#include <stddef.h>

enum encoding {
    ENCODING_UTF8,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
    ENCODING_ANSI, /* what Windows's Notepad used to save; only as a source */
};

/* Bytes that are owned, with a zero byte after them. NULL stands for a failure. */
struct bytes {
    char *data;
    size_t size;
};

/* Fails if the text is not in that encoding, or memory runs out. */
struct bytes recode(const char *text, size_t size, enum encoding from, enum encoding to);
