/* Which rewrites a text gets. What they draw is tested under Wine. */
#include <stdlib.h>
#include <string.h>

#include <criterion/criterion.h>

#include "games/kotor/vertex/rewrite.h"
#include "tests/clients/games/kotor/vertex/samples.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static struct vp_rewrite rewrite_sample(enum sample sample, const char *old, const char *new)
{
    char *text = sample_text(sample, old, new);
    struct vp_rewrite rewrite = vp_rewrite(text, strlen(text));

    free(text);
    return rewrite;
}

Test(vertex_repairs, each_sample_gets_its_own_and_only_once)
{
    static const char *const reports[SAMPLE_COUNT] = {
        [SAMPLE_DIFFUSE_LIGHTMAP] = "VP1.0 translation applied",
        [SAMPLE_SPECULAR_LIGHTMAP] = "specular lightmap applied; VP1.0 translation applied",
        [SAMPLE_SPHERE_MAP] = "sphere map applied; VP1.0 translation applied",
        [SAMPLE_BUMP_LIGHT] =
            "bump light's fourth bone applied; bump light's fog applied; default colour applied",
        [SAMPLE_NORMAL_MAP] = "normal map applied; default colour applied",
    };

    for (int sample = 0; sample < SAMPLE_COUNT; sample++) {
        struct vp_rewrite rewrite = rewrite_sample(sample, NULL, NULL);
        cr_assert_str_eq(rewrite.report, reports[sample]);
        cr_assert(!rewrite.has_refusal);
        cr_assert_null(vp_rewrite(rewrite.text, strlen(rewrite.text)).text);
        free(rewrite.text);
    }
}

static const struct variant {
    enum sample sample;
    const char *old, *new, *refusal;
} variants[] = {
    {SAMPLE_SPECULAR_LIGHTMAP, "DST R2,R0.w", "DST R2,R4.w", "DSTs of R0: 0, not 1"},
    {SAMPLE_SPECULAR_LIGHTMAP, "MUL R0,", "MUL R0.xyz,", "before the DST: 0, not 1"},
    {SAMPLE_SPHERE_MAP, "ADD R8,", "ADD R4,R10,R2;ADD R8,", "into R4: 2, not 1"},
    {SAMPLE_SPHERE_MAP, "MAD R6.y", "MAD R6.z,R0,R0,R0;MAD R6.y", "of R6: 3, not 2"},
    {SAMPLE_SPHERE_MAP, "R6.y,R3.y", "R6.y,R4.y", "R3 into one component of R6: 1, not 2"},
    {SAMPLE_SPHERE_MAP, "o[FOGC]", "o[PSIZ]", "fog coordinate: 0, not 1"},
    {SAMPLE_SPHERE_MAP, "o[TEX0]", "o[COL1]", "secondary colour: 1, not 0"},
    {SAMPLE_NORMAL_MAP, "ADD vReg2,vReg1", "SUB vReg2,vReg1", "SUBs: 9, not 8"},
    {SAMPLE_NORMAL_MAP, "\tvReg5;MUL", "vReg3;MUL", "from vReg9: 7, not 8"},
    {SAMPLE_NORMAL_MAP, "MAD halfway", "MAD vReg3", "into vReg6: 3, not 4"},
    {SAMPLE_NORMAL_MAP, "vWght.zzzz", "vWght.x", "w, z, y, z: 3, not 4"},
    {SAMPLE_NORMAL_MAP, "texcoord[2]", "texcoord[1]", "set 1: 1, not 0"},
    {SAMPLE_NORMAL_MAP, "MOV last", "MOV vReg9", "set 3: 1, not 2"},
    {SAMPLE_NORMAL_MAP, "program.env[9]", "mvMatrix[1]", "DP4s of program.env[9]: 0, not 1"},
};

Test(vertex_repairs, a_count_that_is_off_stops_the_whole_repair)
{
    for (const struct variant *variant = variants; variant < variants + COUNT_OF(variants);
         variant++) {
        char *text = sample_text(variant->sample, variant->old, variant->new);
        struct vp_rewrite rewrite = vp_rewrite(text, strlen(text));

        cr_assert(rewrite.has_refusal && strstr(rewrite.report, variant->refusal), "%s",
                  rewrite.report);
        if (variant->sample == SAMPLE_NORMAL_MAP)
            cr_assert_arr_eq(rewrite.text, text, strlen(text) - strlen("END"));
        else
            cr_assert_null(strstr(rewrite.text, "kotorgl_spare"));
        free(rewrite.text);
        free(text);
    }
}

Test(vertex_repairs, the_bump_light_has_two_that_stand_alone)
{
    static const struct variant halves[] = {
        {SAMPLE_BUMP_LIGHT, "MAD vReg10", "MAD vReg6",
         "bone not applied (MADs into vReg10: 0, not 1); bump light's fog applied"},
        {SAMPLE_BUMP_LIGHT, "MOV last", "MOV result.fogcoord",
         "bone applied; bump light's fog not applied (writes of the fog coordinate: 1, not 0)"},
        {SAMPLE_BUMP_LIGHT, "ADDRESS", "TEMP kotorgl_spare;ADDRESS",
         "bone applied; bump light's fog not applied (the result cannot be read)"},
    };

    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        struct vp_rewrite rewrite = rewrite_sample(halves[i].sample, halves[i].old, halves[i].new);
        cr_assert_not_null(strstr(rewrite.report, halves[i].refusal), "%s", rewrite.report);
        free(rewrite.text);
    }
}

Test(vertex_repairs, a_lit_skin_with_a_tangent_frame_is_not_the_bump_light)
{
    struct vp_rewrite rewrite = rewrite_sample(SAMPLE_BUMP_LIGHT, "MOV last", "MOV unwritten");

    cr_assert_str_eq(rewrite.report, "default fog applied");
    free(rewrite.text);
}

Test(vertex_repairs, only_a_write_of_the_front_primary_colour_spares_the_default)
{
    static const struct {
        const char *text;
        bool is_written;
    } cases[] = {
        {"!!ARBvp1.0MOV result.color.w, 1;END", true},
        {"!!ARBvp1.0MOV result . color . front, 1;END", true},
        {"!!ARBvp1.0OUTPUT a = result.color.primary; ALIAS b = a; MOV b, 1;END", true},
        {"!!ARBvp1.0OUTPUT a = result.color;END", false},
        {"!!ARBvp1.0MOV result.color.front.secondary, 1;END", false},
        {"!!ARBvp1.0MOV result.color.back.primary, 1;END", false},
        {"!!ARBvp1.0OPTION ARB_position_invariant; # MOV result.color, 1;\nEND", false},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct vp_rewrite rewrite = vp_rewrite(cases[i].text, strlen(cases[i].text));
        cr_assert_eq(!strstr(rewrite.text, "MOV result.color, {0, 0, 0, 1};"), cases[i].is_written,
                     "%s", cases[i].text);
        free(rewrite.text);
    }
}
