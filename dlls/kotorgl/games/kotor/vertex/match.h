/* Finds instructions by what they do. A name is a binding, or a word that the program declares. */
#pragma once

#include "games/kotor/vertex/syntax.h"

enum { VP_MATCHES_KEPT = 8 };

/* What is left NULL matches anything. The sources may come in any order, with any sign. */
struct vp_pattern {
    const char *operation, *target, *source, *other_source;
    bool single_component;
};

struct vp_matches {
    int count;
    const struct vp_statement *at[VP_MATCHES_KEPT];
};

#define VP_FIND(program, ...) vp_find((program), (struct vp_pattern){__VA_ARGS__})

struct vp_matches vp_find(const struct vp_program *program, struct vp_pattern pattern);

bool vp_declares(const struct vp_program *program, const char *word);
bool vp_reads(const struct vp_program *program, const char *name);
bool vp_writes(const struct vp_program *program, const char *name);
bool vp_uses_address(const struct vp_program *program);

bool vp_operand_is(const struct vp_program *program, const struct vp_operand *operand,
                   const char *name);

/* The first source of that name, or NULL. */
const struct vp_operand *vp_source(const struct vp_program *program,
                                   const struct vp_statement *statement, const char *name);

bool vp_writes_all_components(const struct vp_statement *statement);

/* The component that a source spreads over all four, or 0. */
char vp_spread_component(const struct vp_operand *source);
