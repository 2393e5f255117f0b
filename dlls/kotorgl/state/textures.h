/* Texture units, their bindings, and the program's textures. */
#pragma once

#include "state/enables.h"
#include "state/objects.h"

/* The targets that can be enabled come first, in rising order of priority. */
enum texture_target {
    TARGET_1D,
    TARGET_2D,
    TARGET_RECTANGLE,
    TARGET_3D,
    TARGET_CUBE,
    ENABLED_TARGET_COUNT,
    TARGET_1D_ARRAY = ENABLED_TARGET_COUNT,
    TARGET_2D_ARRAY,
    TARGET_CUBE_ARRAY,
    TARGET_BUFFER,
    /* The attribute stack leaves these two out. */
    TARGET_2D_MULTISAMPLE,
    TARGET_2D_MULTISAMPLE_ARRAY,
    TARGET_COUNT,
};

/* A texture's tie to a pbuffer, whose images it shows. */
struct bound_image {
    /* The texture gets images of its own again: empty ones, or a copy of what it showed. */
    void (*end)(struct context *context, struct bound_image *loan, bool keep_images);
    /* The texture is going, so nothing has to be given back. */
    void (*forget)(struct bound_image *loan);
    bool released;
};

enum known_parameter {
    KNOWN_ANISOTROPY,
    KNOWN_MIN_FILTER,
    KNOWN_MAG_FILTER,
    KNOWN_WRAP_S,
    KNOWN_WRAP_T,
    KNOWN_PARAMETER_COUNT,
};

struct texture {
    struct object object;
    struct driver_object shown; /* its own, or a pbuffer's storage */
    struct bound_image *bound_image;
    bool was_sent;       /* set whenever the driver gets a binding of it */
    bool is_screen_copy; /* last filled from a framebuffer other than a pbuffer */
    /* What the driver said, valid if checked_epoch is the share group's texture_epoch. */
    bool complete, compares_depth;
    uint32_t checked_epoch;
    /* What the program last set, for those in the mask, if the epoch has not passed. */
    GLfloat parameters[KNOWN_PARAMETER_COUNT];
    uint8_t known_parameters;
    uint32_t parameter_epoch;
};

struct texture_unit {
    struct texture *bound[TARGET_COUNT]; /* NULL for texture 0 */
    uint32_t sent[TARGET_COUNT];
    uint16_t dirty_targets;
    struct switches enables;
};

enum { MAX_UNCOMPARED = 6 };

struct texture_state {
    struct texture_unit *units;
    GLuint units_in_use; /* those above are in their initial state */
    GLuint active, sent_active;
    struct texture defaults[TARGET_COUNT];
    /* Those whose depth comparison is off in the driver, but on for the program. */
    struct texture *uncompared[MAX_UNCOMPARED];
    unsigned uncompared_count;
};

#define UNKNOWN_UNIT UINT32_MAX

/* texture_units.c */
bool textures_create(struct texture_state *textures);
void textures_destroy(struct context *context);

/* -1 if there is no such target on this driver. */
int texture_target_index(GLenum name);
GLenum texture_target_name(enum texture_target target);

struct texture_unit *textures_use_unit(struct context *context, GLuint unit);
struct texture *bound_texture(struct context *context, GLuint unit, enum texture_target target);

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

/* For the layer's own calls. The record puts things right before the program can notice. */
void textures_select_unit(struct context *context, GLuint unit);
void texture_bind_internal(struct context *context, GLuint unit, enum texture_target target,
                           GLuint driver_name);

bool textures_query(struct context *context, GLuint unit, GLenum name, GLint *value);

/* texture_names.c */
bool repeats_texture_binding(struct context *context, GLenum target, GLuint name);
void texture_bind(struct context *context, GLuint unit, GLenum target, GLuint name);
GLuint texture_driver_name(struct context *context, GLuint name);
GLuint texture_named(struct context *context, GLuint name, GLenum target);
GLuint image_driver_name(struct context *context, GLuint name, GLenum target);
GLuint texture_program_name(struct context *context, GLuint driver_name);

/* texture_parameters.c */
bool repeats_texture_parameter(struct context *context, GLenum target, GLenum pname, GLfloat value);

/* texture_images.c */
/* NULL for a proxy or a bad target. */
struct texture *texture_about_to_change(struct context *context, GLenum image_target);
void before_new_image(struct context *context, GLenum target, GLenum internal_format);
void before_changed_image(struct context *context, GLenum target, GLenum is_copy);
GLenum texture_target_of_image(GLenum image_target);
bool format_has_depth_or_stencil(GLenum format);
bool texture_is_complete(struct context *context, struct texture *texture);
void texture_suspend_comparison(struct context *context, struct texture *texture);
void textures_resume_comparison(struct context *context);
void texture_copy_parameters(struct context *context, enum texture_target target, GLuint from,
                             GLuint to);
