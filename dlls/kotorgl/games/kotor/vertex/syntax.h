/* A vertex program as a row of statements that point into its text. Two dialects are read: ARB's,
 * and VP1.0 with any ARB statements mixed in. Whether a program is valid is left to the driver. */
#pragma once

#include "games/kotor/vertex/bindings.h"

enum { VP_MAX_SOURCES = 3 };

struct vp_operand {
    /* What it stands for, whichever alias, declaration or array leads there. */
    struct vp_name name;
    struct span base, suffix; /* the register without its sign; the letters after the dot */
    bool relative, is_nv;
};

/* A declaration has no operands, and its target's name is empty. */
struct vp_statement {
    struct span text, keyword;
    struct vp_operand target, sources[VP_MAX_SOURCES];
    int source_count;
};

struct vp_symbol {
    struct span word;
    struct vp_name name;
    struct span elements; /* of an array; else NULL */
};

struct vp_program {
    struct span text;
    bool is_nv;
    const char *end_keyword;
    struct vp_statement *statements;
    struct vp_symbol *symbols;
    size_t statement_count, symbol_count;
    /* Why the text cannot be read, and where. */
    const char *problem;
    int problem_offset;
};

/* The program has to be freed whether or not this succeeds. */
bool vp_parse(struct span text, struct vp_program *program);
void vp_free(struct vp_program *program);

/* operands.c */

const struct vp_symbol *vp_find_symbol(const struct vp_program *program, struct span word);
bool vp_read_operand(const struct vp_program *program, struct scanner *scanner,
                     struct vp_operand *operand);

/* Declares VP1.0's registers, and the names that the game's light code has for some of them. */
extern const char vp_nv_declarations[];
