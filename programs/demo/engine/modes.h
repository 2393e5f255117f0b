/* The game's dispatcher for the ATI path: one call before a mesh, one or more after it. Each is
 * named for what it does and marked with the game's number for it. They leave behind exactly what
 * the game's leave, such as targets that stay enabled. */
#pragma once

#include "texture.h"

struct material {
    const struct texture *diffuse, *lightmap, *reflection, *normal_map;
    bool unlit; /* and unfogged */
};

void create_normalisation_cube(void);

void begin_diffuse_blend(const struct material *material); /* 0x03 */
void begin_env_map(const struct material *material);       /* 0x13 */
void begin_env_map_blend(const struct material *material); /* 0x14 */
void begin_env_three_tex(const struct material *material); /* 0x16 */
void begin_lightmap(const struct material *material);      /* 0x1A */
void begin_bumpy_shiny(const struct material *material);   /* 0x1D and 0x18 */

void end_by_unbinding(void);  /* 0x00 */
void end_units_1_to_3(void);  /* 0x0D */
void end_unit_1(void);        /* 0x20 */
void end_units_1_and_2(void); /* 0x25 */

/* Selects the unit, enables GL_TEXTURE_2D and binds. */
void bind_flat_texture(int unit, const struct texture *texture);
