/* Faults in the game's VP1.0 programs, which no card has run since it moved to ARB's calls. */
#include "games/kotor/vertex/repairs.h"

/* Of the two programs for lightmapped bump, only this one needs the eye's position. */
static bool is_specular_lightmap(const struct vp_program *program)
{
    return program->is_nv && !vp_uses_address(program) && vp_reads(program, "vertex.attrib[12]") &&
           vp_reads(program, "vertex.texcoord[1]") && vp_reads(program, "program.env[13]") &&
           vp_reads(program, "program.env[14]");
}

/* The MUL that normalises the light vector also turns the squared distance beside it into the
 * distance. Giving the DST the earlier value is right whatever stands between the two. */
void vp_repair_specular_lightmap(const struct vp_program *program, struct vp_patch *patch)
{
    if (!is_specular_lightmap(program))
        return;
    struct vp_matches distances = VP_FIND(program, .operation = "DST", .source = "R0");
    if (!vp_expect(patch, 1, distances.count, "DSTs of R0"))
        return;

    const struct vp_statement *distance = distances.at[0], *scaling = NULL;
    for (const struct vp_statement *earlier = program->statements; earlier < distance; earlier++) {
        if (vp_operand_is(program, &earlier->target, "R0"))
            scaling = earlier;
    }
    bool is_scaled = scaling && span_is(scaling->keyword, "MUL") &&
                     vp_writes_all_components(scaling) && vp_source(program, scaling, "R0");
    vp_expect(patch, 1, is_scaled, "MULs of all of R0 before the DST");
    if (!is_scaled)
        return;
    VP_INSERT(patch, scaling->text.start, DECLARE_SPARE "MOV " SPARE ", R0;");
    vp_replace(patch, vp_source(program, distance, "R0")->base, SPARE);
}

static bool is_sphere_map(const struct vp_program *program)
{
    return program->is_nv && vp_uses_address(program) && vp_reads(program, "vertex.attrib[1]") &&
           vp_reads(program, "vertex.normal") && !vp_reads(program, "vertex.attrib[12]") &&
           vp_writes(program, "result.texcoord[1]");
}

void vp_repair_sphere_map(const struct vp_program *program, struct vp_patch *patch)
{
    if (!is_sphere_map(program))
        return;
    struct vp_matches reflections =
        VP_FIND(program, .operation = "ADD", .target = "R4", .source = "R10", .other_source = "R2");
    struct vp_matches scalings =
        VP_FIND(program, .operation = "MAD", .target = "R6", .source = "R5", .other_source = "R3",
                .single_component = true);
    struct vp_matches fogs = VP_FIND(program, .target = "result.fogcoord");

    vp_expect(patch, 1, reflections.count, "ADDs of R10 and R2 into R4");
    vp_expect(patch, 2,
              VP_FIND(program, .operation = "MAD", .target = "R6", .single_component = true).count,
              "MADs into one component of R6");
    vp_expect(patch, 2, scalings.count, "MADs of R5 and R3 into one component of R6");
    vp_expect(patch, 1, fogs.count, "writes of the fog coordinate");
    if (!vp_expect(patch, 0, VP_FIND(program, .target = "result.color.secondary").count,
                   "writes of the secondary colour"))
        return;

    /* The formula of a sphere map holds for a unit vector only. */
    VP_INSERT(patch, program->statements[0].text.start, DECLARE_SPARE);
    VP_INSERT(patch, reflections.at[0]->text.end,
              "DP3 " SPARE ".x, R4, R4;"
              "RSQ " SPARE ".x, " SPARE ".x;"
              "MUL R4.xyz, R4, " SPARE ".x;");
    /* R3 is left over from the third bone. */
    for (int i = 0; i < scalings.count; i++)
        vp_replace(patch, vp_source(program, scalings.at[i], "R3")->base, "R4");
    /* The ATI shader takes the amount of fog from here. R1.w holds the distance. */
    VP_INSERT(patch, fogs.at[0]->text.end,
              "SUB " SPARE ".x, R1.w, state.fog.params.y;"
              "MUL o[COL1].x, " SPARE ".x, state.fog.params.w;");
    VP_INSERT(patch, program->end_keyword, "MOV o[TEX1].zw, " DEFAULT_OUTPUT ";");
}
