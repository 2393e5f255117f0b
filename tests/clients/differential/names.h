/* The names that a sequence uses. Generated ones differ from run to run, so a result shows a name's
 * ordinal: its place among all that the sequence has had. */
#pragma once

#include "extensions.h"

enum kind { TEXTURES, PROGRAMS, FRAMEBUFFERS, LISTS, KIND_COUNT };

enum {
    /* A slot keeps its name after a deletion, so stale names get used too. */
    SLOT_COUNT = 8,
    /* The names up to this one are self-chosen in every run, and are their own ordinals. */
    LAST_SMALL_NAME = 12,
};

void start_names(void);

GLuint name_in_slot(enum kind kind, int slot);
/* That of a random slot, or now and then 0. */
GLuint random_name(enum kind kind);
/* -1 for a name that the sequence has never had. */
int ordinal_of(enum kind kind, GLuint name);

/* Fills the slot with a generated name, or a self-chosen one. */
void renew_slot(enum kind kind, int slot);
/* The same for a texture that glCreateTextures makes. */
void create_texture_in_slot(int slot, GLenum target);
