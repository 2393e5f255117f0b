#include <stdlib.h>

#include "base/log.h"
#include "debug/files.h"

/* stb asserts that each allocation succeeds, and would go on to write past one that did not. */
static void *on_failure[5];
#define STBIW_ASSERT(condition) ((condition) ? (void)0 : __builtin_longjmp(on_failure, 1))
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION

#ifdef __clang_analyzer__
extern int stbi_write_force_png_filter;
unsigned char *stbi_write_png_to_mem(const unsigned char *, int, int, int, int, int *);
#else
#include <stb_image_write.h>
#endif

enum { PAETH_FILTER = 4 };

static NOINLINE void *encode(const uint8_t *pixels, int width, int height, int channels, int *size)
{
    /* Trying every filter on each row is slower, and the files come out no smaller. */
    stbi_write_force_png_filter = PAETH_FILTER;
    return stbi_write_png_to_mem(pixels, 0, width, height, channels, size);
}

struct bytes png_encode(const uint8_t *pixels, int width, int height, int channels)
{
    int size = 0;

    if (__builtin_setjmp(on_failure))
        return (struct bytes){0};
    char *png = encode(pixels, width, height, channels, &size);
    return (struct bytes){png, size};
}

bool dump_save_png(const char *name, const uint8_t *pixels, int width, int height, int channels)
{
    if (dumping_has_stopped)
        return false;

    const struct bytes png = png_encode(pixels, width, height, channels);
    if (!png.data)
        LOG_ONCE(LOG_WARN, "%s is not dumped, because memory ran out", name);
    bool is_saved = png.data && dump_save(name, png.data, png.size);
    free(png.data);
    return is_saved;
}
