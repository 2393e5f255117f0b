/* The rewrites. One that does not concern a program leaves the patch empty. */
#pragma once

#include "games/kotor/vertex/patch.h"

/* nv_repairs.c. These come before the translation. */
void vp_repair_specular_lightmap(const struct vp_program *program, struct vp_patch *patch);
void vp_repair_sphere_map(const struct vp_program *program, struct vp_patch *patch);

/* translate.c */
void vp_translate(const struct vp_program *program, struct vp_patch *patch);

/* arb_repairs.c */
void vp_repair_bump_light_bone(const struct vp_program *program, struct vp_patch *patch);
void vp_repair_bump_light_fog(const struct vp_program *program, struct vp_patch *patch);
void vp_repair_normal_map(const struct vp_program *program, struct vp_patch *patch);
void vp_default_color(const struct vp_program *program, struct vp_patch *patch);
void vp_default_fog(const struct vp_program *program, struct vp_patch *patch);
