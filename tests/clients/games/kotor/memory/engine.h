/* The part of the stand-in game that is written in C: its objects, textures and dispatcher. */
#pragma once

#include "image.h"
#include "tests/clients/emulate/ati/define.h"

enum mode {
    MODE_RESET = 0x00,
    MODE_BUMP = 0x06,
    MODE_LIGHTMAPPED_DIFFUSE = 0x08,
    MODE_LIGHTMAPPED_SPECULAR = 0x09,
    MODE_END_BUMP = 0x0D,
    MODE_END_SECOND_UNIT = 0x20,
};

/* The offsets of vtable, bump and material are the game's. */
struct texture {
    const void *vtable;
    bool is_normal_map;
    GLenum target;
    GLuint name;
};

struct material {
    char unused[0x10];
    const struct texture *bump;
};

struct part {
    char unused[0x44];
    const struct material *material;
    int has_tangents, is_shiny;
};

/* What has reached the game's own routines. */
extern struct engine_calls {
    int dispatches, unit_selections, binds;
    int mode;
    const struct texture *textures[4];
} engine_calls;

/* Sets the dispatch pointer and builds the shaders, as the game does for each new context. */
void init_extensions(void);
struct window start_graphics(void);

/* Calls through the dispatch pointer. The textures may be NULL. */
void send_mode(int mode, const struct texture *const textures[4]);

/* The modes with which the game ends a lightmapped bump surface. */
void end_lightmapped_bump(void);

/* A texture of one colour, not left bound. */
struct texture load_texture(GLenum target, struct color color);

/* image.asm leads to these from the game's addresses. */
void select_unit(int unit);
__attribute__((thiscall)) void bind_texture(const struct texture *texture);
void dispatch_on_ati(int mode, const struct texture *a, const struct texture *b,
                     const struct texture *c, const struct texture *d);
