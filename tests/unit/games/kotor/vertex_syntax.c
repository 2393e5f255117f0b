/* The tokeniser, and what the translator takes and refuses. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <criterion/criterion.h>

#include "games/kotor/vertex/rewrite.h"
#include "games/kotor/vertex/tokens.h"
#include "tests/clients/games/kotor/vertex/samples.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

Test(vertex_syntax, tokens)
{
    static const char text[] = "a$1.x#;\r-1.5e-3\t.5,2.[18..68]1e+ # end";
    static const char *const tokens[] = {"a$1", ".",  "x",  "-",  "1.5e-3", ".5", ",", "2.",
                                         "[",   "18", "..", "68", "]",      "1",  "e", "+"};
    struct scanner scanner = scan((struct span){text, strchr(text, 0)});

    for (size_t i = 0; i < COUNT_OF(tokens); i++)
        cr_assert(scan_accept(&scanner, tokens[i]), "%s", tokens[i]);
    cr_assert_eq(scanner.kind, TOKEN_NONE);
}

static struct vp_rewrite translate(const char *statements)
{
    char text[1024];
    return vp_rewrite(text, snprintf(text, sizeof text, "!!VP1.0\n%s\nEND", statements));
}

Test(vertex_syntax, translations)
{
    static const char *const pairs[][2] = {
        {"MOV o[BFC0].xw , - v[ 3 ] . wzyx;", "\nMOV result.color.back.xw, -vertex.color.wzyx;"},
        {"MOV o[BFC1],v[FOGC];", "\nMOV result.color.back.secondary, vertex.fogcoord;"},
        {"MOV o[PSIZ].x,v[TEX7];", "\nMOV result.pointsize.x, vertex.attrib[15];"},
        {"MOV R0,c[3];MOV R0,c[4];", "state.matrix.mvp.row[3];\nMOV R0, program.env[4];"},
        {"MOV R0,c[11];MOV R0,c[095];", "modelview.row[3];\nMOV R0, program.env[95];"},
        {"MOV R0,c[A0.x-64];MOV R0,c[A0.x];", "c[A0.x - 64];\nMOV R0, c[A0.x + 0];"},
        {"MOV R0,#;\xff\nc[A0.x+63];;", "\nMOV R0, c[A0.x + 63];\n"},
        {"SWZ vReg3,{1,-2.5},0,-1,x,+w;", "\nSWZ vReg3, {1, -2.5}, 0, -1, x, +w;"},
    };

    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        struct vp_rewrite rewrite = translate(pairs[i][0]);
        cr_assert(rewrite.text && strstr(rewrite.text, pairs[i][1]), "%s: %s", pairs[i][0],
                  rewrite.text ? rewrite.text : rewrite.report);
        free(rewrite.text);
    }
}

Test(vertex_syntax, what_is_not_vp1_stays_as_it_is)
{
    static const char *const statements[] = {
        "MOV R12,R0;",        "MOV R0,c[96];",      "MOV R0,v[16];",   "MOV o[TEX8],R0;",
        "MOV R0,c[A0.x+64];", "MOV R0,c[A0.x-65];", "MOV R0,c[A0.y];", "MOV R0,R1.rgba;",
        "MOV R0,R1,R2;",      "ADD R0,R1;",         "TEX R0,R1;",      "MOV R0,R1",
        "MOV R0,vReg4;",      "TEMP R0;",           "MOV R0,\x80;",    "MOV R0,c[99999999999];",
    };

    for (size_t i = 0; i < COUNT_OF(statements); i++) {
        struct vp_rewrite rewrite = translate(statements[i]);
        cr_assert_null(rewrite.text, "%s", statements[i]);
        cr_assert_str_eq(rewrite.report, "left alone: a statement that cannot be read at byte 8");
    }
}

Test(vertex_syntax, one_attribute_is_never_read_under_two_names)
{
    struct vp_rewrite rewrite = translate("MOV R0,v[TEX4];MOV R1,vertex.texcoord[4];");

    cr_assert_null(rewrite.text);
    cr_assert_not_null(strstr(rewrite.report, "attributes read under two names: 1, not 0"));
}

Test(vertex_syntax, results_are_printable)
{
    for (int sample = 0; sample < SAMPLE_COUNT; sample++) {
        char *text = sample_text(sample, NULL, NULL), *result = vp_rewrite(text, strlen(text)).text;
        for (const char *at = result; *at; at++)
            cr_assert(isprint((unsigned char)*at) || *at == '\n' || *at == '\t');
        free(result);
        free(text);
    }
}

/* Each copy has exactly its length, so the sanitizer would catch a read beyond it. */
Test(vertex_syntax, a_text_that_is_cut_short_stays_as_it_is)
{
    static const char text[] = "!!ARBvp1.0PARAM p[2]={{1.e+1,-.5},program.env[1..1]};ADDRESS a;#\n"
                               "MAD result.color.xy,-p[a.x+1].w,p[1],vertex.texcoord;END";

    for (size_t length = 1; length < sizeof text; length++) {
        char *copy = memcpy(malloc(length), text, length);
        struct vp_rewrite rewrite = vp_rewrite(copy, length);
        cr_assert_eq(rewrite.text != NULL, length == strlen(text));
        free(rewrite.text);
        free(copy);
    }
}

Test(vertex_syntax, the_size_limit_is_exact)
{
    static char text[VP_MAX_TEXT_LENGTH + 1] = "!!VP1.0 END";
    struct vp_rewrite rewrite = vp_rewrite(text, VP_MAX_TEXT_LENGTH);

    cr_assert_not_null(rewrite.text);
    cr_assert_null(vp_rewrite(text, sizeof text).text);
    free(rewrite.text);
}
