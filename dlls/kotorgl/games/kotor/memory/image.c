#include "games/kotor/memory/image.h"

#include <string.h>

#define COUNT_MARKS(image, marks) count_marks((image), (marks), sizeof(marks) / sizeof(marks)[0])

struct mark {
    uint32_t address;
    const char *bytes;
    size_t size;
};

static size_t count_marks(const struct image *image, const struct mark *marks, size_t count)
{
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += image_holds(image, marks[i].address, marks[i].bytes, marks[i].size);
    return found;
}

static bool has_sections(const struct image *image)
{
    /* .text, .rdata and .data */
    static const uint32_t offsets[IMAGE_SECTIONS_KEPT] = {0x001000, 0x33d000, 0x38d000};
    return !memcmp(image->section_offsets, offsets, sizeof offsets);
}

uint32_t image_first_wrong_constant(const struct image *image)
{
    static const float floats[] = {1000, 0, 0.001f, 9};
    static const struct mark marks[] = {
        {0x0073f42c, BYTES("GL_ATI_fragment_shader\0")},
        {0x00743950, BYTES("END\0")},
        {0x0073d6fc, (const char *)&floats[0], sizeof(float)},
        {0x0073d700, (const char *)&floats[1], sizeof(float)},
        {0x0073d708, (const char *)&floats[2], sizeof(float)},
        {0x00742f00, (const char *)&floats[3], sizeof(float)},
        {0x0078e5ec, BYTES("\1\0\0\0")}, /* ARB programs rather than NVIDIA's */
    };

    for (size_t i = 0; i < sizeof marks / sizeof marks[0]; i++) {
        if (!count_marks(image, &marks[i], 1))
            return marks[i].address;
    }
    return 0;
}

static bool has_program(const struct image *image, uint32_t address, const char *header,
                        size_t length)
{
    const char *text = image->find(image, address, length + 1);
    return text && !memcmp(text, header, strlen(header)) &&
           memchr(text, 0, length + 1) == text + length;
}

const char *image_difference(const struct image *image)
{
    if (image->base != GAME_BASE)
        return "it is not loaded at 0x00400000";
    if (!has_sections(image))
        return "its sections lie elsewhere";
    if (image_first_wrong_constant(image))
        return "its constants differ";
    if (!has_program(image, 0x0078e8c8, "!!ARBvp1.0", 1834) ||
        !has_program(image, 0x007938c8, "!!ARBvp1.0", 3376) ||
        !has_program(image, 0x0079a600, "!!VP1.0", 879) ||
        !has_program(image, 0x0079a218, "!!VP1.0", 993))
        return "its vertex programs differ";
    return NULL;
}

/* An overlay's thread can ask while the wrapper is part of the way through, so both ends of the
 * code that repairs touch must be plain. A mod may have changed any one mark. */
bool image_code_is_plain(const struct image *image)
{
    static const struct mark first[] = {
        {0x004260cf, BYTES("\xf3\xa5\x8b\xc8\x83\xc4\x04")},
        {0x004367d4, BYTES("\xe8\xa7\x91\x02\x00")},
    };
    static const struct mark last[] = {
        {0x0048c59f, BYTES("\x84\xc0\x75\x38")},
        {0x004a8380, BYTES("\x8b\x46\x3c\x50")},
        {0x004a847c, BYTES("\x8b\x56\x3c\x52")},
    };
    return COUNT_MARKS(image, first) && COUNT_MARKS(image, last);
}

bool image_has_k1dc_edits(const struct image *image)
{
    /* The test for ATI's extension, and the call that builds the ATI shaders. */
    static const struct mark marks[] = {
        {0x004367d4, BYTES("\xe8\xa7\x91\x02\x00")},
        {0x004373bd, BYTES("\xe8\x1e\x21\x04\x00")},
    };
    return COUNT_MARKS(image, marks) < sizeof marks / sizeof marks[0];
}
