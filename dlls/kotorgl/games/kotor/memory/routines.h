/* What the edited sites call. Each keeps every register that the original call or instructions
 * kept, and ECX and EDX too, in case the game's compiler relied on that. None is for C to call. */
#pragma once

/* These answer in EAX. */
void shiny_unless_fading(void);
void bump_unless_fading(void);
void blend_while_fading(void);
void answer_no(void);
void material_has_normal_map(void); /* the material is in ECX */

void finish_copy_and_swap_channels(void);
void free_unless_freed(void);
