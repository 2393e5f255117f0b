/* Textures keep their texels, since each new context gets them all again. */
#pragma once

#include "extensions.h"
#include "vector.h"

/* The game's ways of uploading. */
enum texture_kind {
    TEXTURE_ONE_LEVEL,
    TEXTURE_MIPMAPPED, /* by gluBuild2DMipmaps */
    TEXTURE_DXT1,      /* these three have four channels, and every level from a box filter */
    TEXTURE_DXT5,
    TEXTURE_NORMAL_MAP,
};

struct texture {
    enum texture_kind kind;
    int width, height, channels;
    bool cube, clamped;
    unsigned char *texels;
    GLuint name;
    struct texture *next;
};

/* Gives the colour at (s, t), or for a cube map in a unit direction. */
typedef vec4 painter(vec4 place, const void *data);

/* Needs no context: the upload comes with refresh_textures. */
struct texture *create_texture(struct texture description, painter *paint, const void *data);

/* Paints a normal map again, and uploads it over the old one. */
void animate_texture(struct texture *texture, painter *paint, const void *data);

void refresh_textures(void);
GLuint create_unused_texture(void);
void select_unit(int unit);

/* The game's bind, on the active unit. It leaves the GL_TEXTURE_2D enable alone. */
void bind_texture(const struct texture *texture);
void set_sampling(GLenum target, GLenum wrap, GLenum minification);
