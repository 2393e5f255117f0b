/* Texture units and their bindings. */
#pragma once

#include "state/context.h"

bool textures_create(struct texture_state *textures);
void textures_destroy(struct context *context);

/* -1 if there is no such target on this driver. */
int find_texture_target(GLenum name);

/* The same, without a search for the usual ones. */
static inline int texture_target_index(GLenum name)
{
    return name == GL_TEXTURE_2D                                 ? TARGET_2D
           : name == GL_TEXTURE_CUBE_MAP && driver.version >= 13 ? TARGET_CUBE
                                                                 : find_texture_target(name);
}

GLenum texture_target_name(enum texture_target target);

static inline struct texture_unit *textures_use_unit(struct context *context, GLuint unit)
{
    context->textures.units_in_use = max(context->textures.units_in_use, unit + 1);
    return &context->textures.units[unit];
}

static inline struct texture *bound_texture(struct context *context, GLuint unit,
                                            enum texture_target target)
{
    struct texture *texture = context->textures.units[unit].bound[target];
    return texture ? texture : &context->textures.defaults[target];
}

/* Takes over the caller's reference. */
void texture_set_binding(struct context *context, GLuint unit, enum texture_target target,
                         struct texture *texture);
void texture_show(struct context *context, struct texture *texture, struct driver_object shown);
void textures_forget_bindings(struct context *context);

/* False if the call needs its handler. */
bool keep_active_unit(struct context *context, GLenum texture);

void textures_before_matrix(struct context *context);
void textures_send_unit(struct context *context);
void textures_send_bindings(struct context *context);

/* For the layer's own calls. The program's state is sent again before it is next needed. */
void textures_select_unit(struct context *context, GLuint unit);
void texture_bind_internal(struct context *context, GLuint unit, enum texture_target target,
                           GLuint driver_name);
void texture_delete_in_driver(struct context *context, GLuint driver_name);

bool textures_query(struct context *context, GLuint unit, GLenum name, GLint *value);
