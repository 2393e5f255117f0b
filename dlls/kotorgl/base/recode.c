#include "base/recode.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"

static void swap_bytes(WCHAR *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        text[i] = __builtin_bswap16(text[i]);
}

/* Returns the length, which is 0 on failure. */
static size_t widen(const char *text, size_t size, enum encoding from, WCHAR *wide)
{
    if (from == ENCODING_UTF8)
        return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, size, wide, size);
    if (from == ENCODING_ANSI)
        return MultiByteToWideChar(CP_ACP, 0, text, size, wide, size);
    memcpy(wide, text, size & ~1u);
    if (from == ENCODING_UTF16_BIG)
        swap_bytes(wide, size / 2);
    return size / 2;
}

struct bytes recode(const char *text, size_t size, enum encoding from, enum encoding to)
{
    WCHAR *wide = calloc(size + 1, sizeof *wide);
    const size_t length = wide ? widen(text, size, from, wide) : 0;
    struct bytes result = {0};

    if (wide && (length || !size) && to != ENCODING_UTF8) {
        if (to == ENCODING_UTF16_BIG)
            swap_bytes(wide, length);
        return (struct bytes){(char *)wide, length * sizeof *wide};
    }
    if ((length || !size) && (result.data = calloc(3 * length + 1, 1)) && length)
        result.size =
            WideCharToMultiByte(CP_UTF8, 0, wide, length, result.data, 3 * length, NULL, NULL);
    free(wide);
    return result;
}
