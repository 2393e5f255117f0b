#include <stdio.h>
#include <string.h>

#include <criterion/criterion.h>

#include "games/kotor/vertex/cache.h"

static struct vp_cache cache;

static void clear_cache(void)
{
    vp_cache_clear(&cache);
}

TestSuite(vertex_cache, .fini = clear_cache);

/* All the texts have one length and one address. Returns whether this one was new. */
static bool upload(int number)
{
    static char text[64];
    char expected[32];
    bool is_new;

    snprintf(text, sizeof text, "!!VP1.0 MOV o[HPOS], c[%02d];END", 20 + number);
    snprintf(expected, sizeof expected, "program.env[%d];", 20 + number);
    cr_assert_not_null(
        strstr(vp_cache_rewrite(&cache, text, strlen(text), &is_new)->text, expected));
    return is_new;
}

Test(vertex_cache, tells_texts_apart_by_their_bytes)
{
    cr_assert(upload(0) && upload(1));
    cr_assert(!upload(0) && !upload(1));
}

Test(vertex_cache, drops_the_text_that_was_used_least_lately)
{
    for (int i = 0; i < VP_CACHE_SIZE; i++)
        cr_assert(upload(i));
    cr_assert(!upload(0));
    cr_assert(upload(VP_CACHE_SIZE));
    cr_assert(!upload(0) && !upload(2));
    cr_assert(upload(1));
}

/* The sanitizer would catch a read beyond the one byte. */
Test(vertex_cache, never_reads_a_text_that_is_too_long)
{
    const char byte = '!';
    bool is_new;

    for (int round = 0; round < 2; round++) {
        const struct vp_rewrite *rewrite =
            vp_cache_rewrite(&cache, &byte + 1, VP_MAX_TEXT_LENGTH + 1, &is_new);
        cr_assert_null(rewrite->text);
        cr_assert_str_eq(rewrite->report, "left alone: longer than 16384 bytes");
        cr_assert_eq(is_new, round == 0);
    }
}
