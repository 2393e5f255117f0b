/* Materials go straight to the driver, but Mesa keeps one that is set outside a primitive pending
 * until the next draw or query. A pop, or a change to GL_COLOR_MATERIAL, does not wait for it: the
 * pending material lands afterwards, and undoes that call. The same goes for a colour.
 *
 * Mesa flushes both when it draws the primitives that it holds. It holds none of those that the
 * layer gathers, so the layer has it flush before those calls. */
#pragma once

#include "state/context.h"

/* True if the call changes nothing, and is dropped. One without values never is. */
bool keep_material(struct context *context, GLenum face, GLenum pname, const GLfloat *values);
void materials_note_change(struct material_state *materials);

void flush_current_attributes(struct context *context);

/* Mesa pops a material, or the colour, without regard to GL_COLOR_MATERIAL. */
void materials_follow_color_again(const struct context *context);

void before_color_material(struct context *context, GLenum unused, GLenum also_unused);
void before_enabling_color_material(struct context *context);

void materials_destroy(struct context *context);
