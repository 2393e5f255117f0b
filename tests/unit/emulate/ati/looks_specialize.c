/* The editing of a replacement's text. The sanitizers watch the bound on its growth. */
#include <stdlib.h>
#include <string.h>

#include <criterion/criterion.h>

#include "emulate/ati/specialize.h"
#include "tests/common/random.h"

static char *specialize(const char *file, struct ati_variant variant)
{
    /* A copy of just the right size, so that a read beyond the end is caught. */
    char *source = strdup(file);
    ati_clean_source(source);
    cr_assert_eq(strlen(source), strlen(file));
    cr_assert_lt(ati_units_in_source(source), 1 << ATI_REGISTER_COUNT);

    char *text = ati_specialize(source, &variant);
    free(source);
    return text;
}

/* The line on which the marker stands; 0 if there is none. */
static int line_of(const char *text, char marker)
{
    const char *place = strchr(text, marker);
    int line = place != NULL;
    for (; place && text < place; text++)
        line += *text == '\n';
    return line;
}

Test(specialize, each_sample_gets_its_units_target)
{
    const char *file = "!!ARBfp1.0\nOPTION ARB_fog_exp;\n"
                       "TEX a, b, texture, CUBE;TXP_SAT a,b,texture [ 1 ],2D;\n"
                       "TXB a.x, b,\ntexture[2], 2D; TEX a, b, texture[3], 2D;\n"
                       "TEX a, b, texture[6], 3D;\nEND and more";
    char *text = specialize(file, (struct ati_variant){.targets = {ATI_TARGET_1D, ATI_TARGET_CUBE,
                                                                   0, ATI_TARGET_FLAT_NORMAL}});

    cr_expect_str_eq(text, "!!ARBfp1.0\n\nTEX a, b, texture, 1D;TXP_SAT a,b,texture [ 1 ],CUBE;\n"
                           "MOV a.x, \n{0.0, 0.0, 0.0, 1.0}; MOV a, {0.5, 0.5, 1.0, 1.0};\n"
                           "TEX a, b, texture[6], 3D;\nEND\n");
    cr_expect_eq(ati_units_in_source(file), 0xf);
    free(text);
}

Test(specialize, a_comment_ends_at_any_kind_of_line_end)
{
    char source[] = "\xef\xbb\xbf#a\n!!ARBfp1.0#b\rX#c\r\nY#";
    ati_clean_source(source);
    cr_expect_str_eq(source, "!!ARBfp1.0     \n  \rX  \r\nY ");
}

static void append_piece(struct random *random, char *file)
{
    /* clang-format off */
    static const char *const pieces[] = {
        "TEX ", "TXP_SAT ", "TXB", "texture", "texture[1]", "texture[99999999999]", "[", "]", "-",
        "result.color", "result", ".", "color", "OUTPUT ", "OPTION ", "ARB_fog_exp", "END", "2D",
        ",", ",", ";", ";", " ", "\n", "\n", "\r", "#", "!!ARBfp1.0", "\xef\xbb\xbf", "a",
        "TEX result.color,a,\ntexture[2],2D;", "OUTPUT\no=result\n.color;", ",texture,",
    };
    /* clang-format on */
    const char byte[] = {(char)('A' + random_below(random, 256 - 'A')), 0};
    const char *piece =
        one_in(random, 20) ? byte : pieces[random_below(random, sizeof pieces / sizeof *pieces)];
    memcpy(file + strlen(file), piece, strlen(piece) + 1);
}

Test(specialize, arbitrary_text_keeps_its_line_numbers)
{
    struct random random = {8};
    int followed = 0;

    for (int i = 0; i < 8000; i++) {
        char file[4096] = "";
        struct ati_variant variant = {.fog = random_below(&random, ATI_FOG_EXP2 + 1)};
        for (int unit = 0; unit < ATI_REGISTER_COUNT; unit++)
            variant.targets[unit] = random_below(&random, ATI_TARGET_FLAT_NORMAL + 1);
        for (int count = random_below(&random, 60); count > 0; count--)
            append_piece(&random, file);
        if (!one_in(&random, 4))
            file[strlen(file)] = '@';

        char *text = specialize(file, variant);
        int line = line_of(text, '@');
        cr_assert(!line || line == line_of(file, '@'), "%s\nbecame\n%s", file, text);
        followed += line > 1;
        free(text);
    }
    cr_expect_gt(followed, 2000);
}

Test(specialize, the_statements_that_grow_most_fit)
{
    static const char *const statements[] = {"TEX texture,,;", "TEX,texture,;;", "result.color;"};
    static char file[64 * 1024];

    for (size_t i = 0; i < sizeof statements / sizeof statements[0]; i++) {
        for (size_t at = 0; at < sizeof file - 1; at++)
            file[at] = statements[i][at % strlen(statements[i])];
        char *text = specialize(file, (struct ati_variant){.fog = ATI_FOG_LINEAR});
        cr_expect_gt(strlen(text), strlen(file) + 1024, "%s", statements[i]);
        cr_expect_not_null(strstr(text, "state.fog.color"), "the fog is missing");
        free(text);
    }
}
