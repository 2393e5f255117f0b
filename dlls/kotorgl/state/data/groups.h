/* The groups of tracked state. A context marks those that the driver may not have yet as dirty,
 * and each call names those that it consumes. */
#pragma once

enum {
    GROUP_UNIT = 1 << 0,
    GROUP_BINDINGS = 1 << 1,
    GROUP_ENABLES = 1 << 2,
    GROUP_VERTEX_PROGRAM = 1 << 3,

    /* The fragment stage: as the program set it, or as a draw needs it, with the ATI shader. */
    GROUP_FRAGMENT_AS_SET = 1 << 4,
    GROUP_FRAGMENT_AS_DRAWN = 1 << 5,

    /* The draw and read framebuffers and their buffers, with a pbuffer standing in for 0. */
    GROUP_DRAW_FRAMEBUFFER = 1 << 6,
    GROUP_READ_FRAMEBUFFER = 1 << 7,
    /* The same bindings with no stand-in. */
    GROUP_FRAMEBUFFERS_AS_SET = 1 << 8,

    /* Not state but events, which are dirty whenever something is waiting for them. */
    GROUP_WRITE = 1 << 9,       /* the draw framebuffer is about to change */
    GROUP_READ_COLOR = 1 << 10, /* the read framebuffer's colours are about to be read */
    GROUP_READ_DEPTH = 1 << 11, /* the same, with depth and stencil */
    GROUP_UNLISTED = 1 << 12,   /* any state may be about to change; always dirty */
    GROUP_COMPILING = 1 << 13,  /* dirty while a display list is compiled; every call needs it */

    /* Depth comparison, which is switched off in the textures that an ATI shader samples. */
    GROUP_COMPARISON = 1 << 14,

    /* The vertex arrays with their two buffer bindings, and those bindings alone. */
    GROUP_ARRAYS = 1 << 15,
    GROUP_BUFFERS = 1 << 16,
    /* Dirty while primitives are being gathered. They have to go before anything else does. */
    GROUP_GATHERED = 1 << 17,

    /* Dirty while the matrix mode is GL_TEXTURE. */
    GROUP_TEXTURE_MATRIX = 1 << 18,

    /* The viewport and all else that depends on the drawable's pixels; see state/viewport.h. */
    GROUP_VIEWPORT = 1 << 19,

    /* Marks on a call, which only matter to a display list. They are never dirty. */
    CALL_UPLOADS = 1 << 20,
    CALL_MAY_RUN_NOW = 1 << 21, /* it may be one that is never compiled, such as a query */
    CALL_SETS_MATERIAL = 1 << 22,

    GROUPS_OF_READING = GROUP_READ_COLOR | GROUP_READ_DEPTH,

    NEEDS_BOUND_TEXTURE = GROUP_UNIT | GROUP_BINDINGS | GROUP_COMPARISON,
    NEEDS_UPLOAD = NEEDS_BOUND_TEXTURE | CALL_UPLOADS,
    NEEDS_PROGRAMS = GROUP_VERTEX_PROGRAM | GROUP_FRAGMENT_AS_SET,
    NEEDS_VERTEX_STATE =
        GROUP_BINDINGS | GROUP_ENABLES | GROUP_VERTEX_PROGRAM | GROUP_ARRAYS | GROUP_VIEWPORT,
    NEEDS_DRAW =
        NEEDS_VERTEX_STATE | GROUP_FRAGMENT_AS_DRAWN | GROUP_DRAW_FRAMEBUFFER | GROUP_WRITE,
    NEEDS_DRAW_BUT_ARRAYS = NEEDS_DRAW & ~GROUP_ARRAYS,
    NEEDS_QUERIED_STATE =
        GROUP_UNIT | GROUP_DRAW_FRAMEBUFFER | GROUP_READ_FRAMEBUFFER | GROUP_ARRAYS,
    NEEDS_EVERYTHING_BUT_READING = NEEDS_DRAW | NEEDS_BOUND_TEXTURE | GROUP_UNLISTED,
    NEEDS_EVERYTHING = NEEDS_EVERYTHING_BUT_READING | GROUP_READ_FRAMEBUFFER,
};
