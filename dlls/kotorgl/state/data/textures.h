/* Texture units, their bindings, and the program's textures. */
#pragma once

#include "state/data/enables.h"
#include "state/data/objects.h"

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

/* What wglBindTexImageARB has given a texture: a pbuffer's images, in place of its own. */
struct bound_image {
    /* The texture gets images of its own again: empty ones, or a copy of what it showed. */
    void (*detach)(struct context *context, struct bound_image *image, bool keep_images);
    /* The texture is going, so nothing has to be given back. */
    void (*forget)(struct bound_image *image);
    SIZE size;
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

/* Of a 2D texture that holds a scaled picture. All 0 for any other. */
struct enlargement {
    SIZE size; /* what the program believes */
    SIZE real_size;
    GLenum format;
    /* For a copy: the part that holds the picture, and what makes the program's ratios exact. */
    SIZE filled;
    GLfloat coordinate_scale[2];
};

struct texture {
    struct object object;
    struct driver_object shown; /* its own, or a pbuffer's storage */
    struct bound_image *bound_image;
    bool was_sent; /* set whenever the driver gets a binding of it */
    /* Its own images are nothing but a copy of that one, if the epoch is still the texture_epoch.
     */
    const struct bound_image *copied_image;
    uint32_t copied_epoch;
    /* What the driver said, valid if checked_epoch is the share group's texture_epoch. */
    bool complete, compares_depth;
    uint32_t checked_epoch;
    /* What the program last set, for those in the mask, if the epoch has not passed. */
    GLfloat parameters[KNOWN_PARAMETER_COUNT];
    uint8_t known_parameters;
    uint32_t parameter_epoch;
    uint8_t clamped_axes; /* mask: those that the program has set to GL_CLAMP */
    /* These outlast the epochs, and so miss what a rare call has set. Nothing but the picture's
     * quality may depend on them. */
    SIZE size;
    bool samples_one_level;
    GLfloat own_anisotropy;
    int forced_anisotropy; /* 0 while the driver has the program's */
    struct enlargement enlargement;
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
    bool has_forced_anisotropy;
};

#define UNKNOWN_UNIT UINT32_MAX
