#include "state/geometry/index_range.h"

#include <emmintrin.h>

enum { LANES = 8 };

/* SSE2 compares only signed words, hence the flipped top bits. */
struct index_range find_index_range(const GLushort *indices, GLsizei count)
{
    const __m128i flip = _mm_set1_epi16(INT16_MIN);
    __m128i least = _mm_set1_epi16((short)indices[0]) ^ flip, most = least;
    GLushort lanes[2][LANES];
    struct index_range range = {indices[0], indices[0]};
    GLsizei i = 0;

#pragma GCC unroll 4
    for (; i <= count - LANES; i += LANES) {
        const __m128i some = _mm_loadu_si128((const void *)(indices + i)) ^ flip;
        least = _mm_min_epi16(least, some);
        most = _mm_max_epi16(most, some);
    }
    _mm_storeu_si128((void *)lanes[0], least ^ flip);
    _mm_storeu_si128((void *)lanes[1], most ^ flip);
    for (int lane = 0; i && lane < LANES; lane++) {
        range.lowest = min(range.lowest, lanes[0][lane]);
        range.highest = max(range.highest, lanes[1][lane]);
    }
    for (; i < count; i++) {
        range.lowest = min(range.lowest, indices[i]);
        range.highest = max(range.highest, indices[i]);
    }
    return range;
}
