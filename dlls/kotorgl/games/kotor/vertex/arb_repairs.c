/* Faults in the ARB programs for skins that the game uses on NVIDIA's route, and outputs that only
 * NVIDIA's cards gave a value. */
#include "games/kotor/vertex/repairs.h"

enum { BONES_PER_VERTEX = 4, SPACE_AXES = 3, FIRST_UNSET_ROW = 8 };

/* Bones, a tangent frame and the bump light's attenuation, but no light code. */
static bool is_bump_light(const struct vp_program *program)
{
    return !program->is_nv && vp_uses_address(program) && vp_reads(program, "vertex.attrib[12]") &&
           vp_reads(program, "program.env[14]") && vp_writes(program, "result.color.secondary") &&
           !vp_writes(program, "result.color");
}

/* The sum for the frame's third axis ends in the wrong register, and so lacks the fourth bone. */
void vp_repair_bump_light_bone(const struct vp_program *program, struct vp_patch *patch)
{
    if (!is_bump_light(program))
        return;
    struct vp_matches sums =
        VP_FIND(program, .operation = "MAD", .target = "vReg10", .source = "vReg6");

    vp_expect(patch, 1, VP_FIND(program, .operation = "MAD", .target = "vReg10").count,
              "MADs into vReg10");
    if (!vp_expect(patch, 1, sums.count, "MADs of vReg6 into vReg10"))
        return;
    struct span mask = sums.at[0]->target.suffix;
    VP_INSERT(patch, sums.at[0]->text.end, "MOV vReg6%s%.*s, vReg10;", span_length(mask) ? "." : "",
              span_length(mask), mask.start);
}

/* At the end vReg10 holds the position in eye space. */
void vp_repair_bump_light_fog(const struct vp_program *program, struct vp_patch *patch)
{
    if (!is_bump_light(program))
        return;
    vp_expect(patch, 0, VP_FIND(program, .target = "result.fogcoord").count,
              "writes of the fog coordinate");
    vp_expect(patch, 1, vp_writes(program, "vReg10"), "temporaries in use as vReg10");
    VP_INSERT(patch, program->end_keyword,
              DECLARE_SPARE "DP3 " SPARE ".x, vReg10, vReg10;"
                            "RSQ " SPARE ".x, " SPARE ".x;"
                            "RCP result.fogcoord.x, " SPARE ".x;");
}

/* A direction must not be moved by a bone's translation. */
static void drop_translations(const struct vp_program *program, struct vp_patch *patch)
{
    struct vp_matches moves = VP_FIND(program, .operation = "SUB", .target = "vReg9",
                                      .source = "vReg9", .other_source = "vReg5");

    vp_expect(patch, 2 * BONES_PER_VERTEX, VP_FIND(program, .operation = "SUB").count, "SUBs");
    if (!vp_expect(patch, 2 * BONES_PER_VERTEX, moves.count, "SUBs of vReg5 from vReg9"))
        return;
    for (int i = 0; i < moves.count; i++)
        vp_replace(patch, moves.at[i]->text, " ");
}

/* The half vector takes one bone's weight twice. */
static void correct_last_weight(const struct vp_program *program, struct vp_patch *patch)
{
    struct vp_matches sums = VP_FIND(program, .target = "vReg6", .source = "vWght");
    const struct vp_operand *weight = NULL;
    int in_order = 0;

    if (!vp_expect(patch, BONES_PER_VERTEX, sums.count, "weighted sums into vReg6"))
        return;
    for (int i = 0; i < BONES_PER_VERTEX; i++) {
        weight = vp_source(program, sums.at[i], "vWght");
        in_order += vp_spread_component(weight) == "wzyz"[i];
    }
    if (vp_expect(patch, BONES_PER_VERTEX, in_order, "weights in the order w, z, y, z"))
        vp_replace(patch, weight->suffix, "x");
}

/* The normal map's coordinates go where the half vector later overwrites them. */
static void redirect_coordinates(const struct vp_program *program, struct vp_patch *patch)
{
    struct vp_matches writes = VP_FIND(program, .target = "result.texcoord[3]");

    vp_expect(patch, 0, VP_FIND(program, .target = "result.texcoord[1]").count,
              "writes of coordinate set 1");
    if (vp_expect(patch, 2, writes.count, "writes of coordinate set 3"))
        vp_replace(patch, writes.at[0]->target.base, "result.texcoord[1]");
}

/* The fog's distance comes from parameters that the game never sets. */
static void use_modelview(const struct vp_program *program, struct vp_patch *patch)
{
    for (int row = 0; row < SPACE_AXES; row++) {
        struct vp_name unset = vp_name("program.env[%d]", FIRST_UNSET_ROW + row);
        struct vp_matches products =
            VP_FIND(program, .operation = "DP4", .target = "vReg10", .source = unset.text);

        if (vp_expect(patch, 1, products.count, vp_name("DP4s of %s", unset.text).text))
            vp_replace(patch, vp_source(program, products.at[0], unset.text)->base,
                       "state.matrix.modelview.row[%d]", row);
    }
}

void vp_repair_normal_map(const struct vp_program *program, struct vp_patch *patch)
{
    if (program->is_nv || !vp_declares(program, "vBoneIndices") ||
        !vp_declares(program, "vLightVectorWS"))
        return;
    drop_translations(program, patch);
    correct_last_weight(program, patch);
    redirect_coordinates(program, patch);
    use_modelview(program, patch);
}

static void give_default(const struct vp_program *program, struct vp_patch *patch,
                         const char *output)
{
    if (!program->is_nv && !vp_writes(program, output))
        VP_INSERT(patch, program->end_keyword, "MOV %s, " DEFAULT_OUTPUT ";", output);
}

void vp_default_color(const struct vp_program *program, struct vp_patch *patch)
{
    give_default(program, patch, "result.color");
}

void vp_default_fog(const struct vp_program *program, struct vp_patch *patch)
{
    give_default(program, patch, "result.fogcoord");
}
