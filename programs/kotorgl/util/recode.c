/* The command's side of base/recode.h. */
#include "base/recode.h"

#include <iconv.h>
#include <stdlib.h>

struct bytes recode(const char *text, size_t size, enum encoding from, enum encoding to)
{
    /* The layer takes the ANSI code page from the player's language; this is the Western one. */
    static const char *const names[] = {[ENCODING_UTF8] = "UTF-8",
                                        [ENCODING_UTF16_LITTLE] = "UTF-16LE",
                                        [ENCODING_UTF16_BIG] = "UTF-16BE",
                                        [ENCODING_ANSI] = "CP1252"};
    iconv_t converter = iconv_open(names[to], names[from]);
    if (converter == (iconv_t)-1)
        return (struct bytes){0};

    size_t room = 3 * size;
    char *data = calloc(room + 1, 1), *in = (char *)text, *out = data;
    if (data && iconv(converter, &in, &size, &out, &room) == (size_t)-1) {
        free(data);
        data = out = NULL;
    }
    iconv_close(converter);
    return (struct bytes){data, out - data};
}
