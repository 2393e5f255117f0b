/* ATI shaders as GL objects: their names, the binding, the constants and the open definition. */
#pragma once

#include "emulate/ati/state.h"

bool ati_create(struct context *context);

/* If not NULL, may change a shader that has just been defined. */
extern void (*ati_shader_adapter)(struct context *context, struct shader_definition *definition);

/* A shader of the layer's, which has no name. The caller releases it. NULL if memory ran out. */
struct shader_object *ati_create_internal_shader(void);
void ati_bind_shader(struct context *context, struct shader_object *shader);

void ati_define_shader(struct context *context, struct shader_object *shader,
                       const struct shader_definition *definition);

/* False if the name is not one of the extension's limits. */
bool ati_query(GLenum name, GLint *value);
