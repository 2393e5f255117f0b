/* A GL_ATI_fragment_shader definition as plain data. Nothing here needs GL or Windows. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    ATI_REGISTER_COUNT = 6,
    ATI_CONSTANT_COUNT = 8,
    ATI_PASS_COUNT = 2,
    ATI_SLOTS_PER_PASS = 8,
    ATI_COORDINATE_SET_COUNT = 8,
    ATI_MAX_ARGUMENTS = 3,
};

/* The values from here to the destination modifiers are OpenGL's own. */
enum {
    ATI_NO_ERROR = 0,
    ATI_INVALID_ENUM = 0x0500,
    ATI_INVALID_VALUE = 0x0501,
    ATI_INVALID_OPERATION = 0x0502,
};

/* Sources. Registers, constants and coordinate sets are numbered from the one named here. */
enum {
    ATI_ZERO = 0,
    ATI_ONE = 1,
    ATI_TEXTURE_0 = 0x84c0,
    ATI_PRIMARY_COLOR = 0x8577,
    ATI_REG_0 = 0x8921,
    ATI_CON_0 = 0x8941,
    ATI_SECONDARY_COLOR = 0x896d,
};

enum {
    ATI_MOV = 0x8961,
    ATI_ADD = 0x8963,
    ATI_MUL,
    ATI_SUB,
    ATI_DOT3,
    ATI_DOT4,
    ATI_MAD,
    ATI_LERP,
    ATI_CND,
    ATI_CND0,
    ATI_DOT2_ADD,
};

enum { ATI_SWIZZLE_STR = 0x8976, ATI_SWIZZLE_STQ, ATI_SWIZZLE_STR_DR, ATI_SWIZZLE_STQ_DQ };

enum {
    ATI_REPLICATE_NONE = 0,
    ATI_REPLICATE_RED = 0x1903,
    ATI_REPLICATE_GREEN,
    ATI_REPLICATE_BLUE,
    ATI_REPLICATE_ALPHA,
};

/* Source modifiers. They apply in this order. */
enum { ATI_COMPLEMENT = 2, ATI_BIAS = 8, ATI_DOUBLE = 1, ATI_NEGATE = 4 };

/* Destination modifiers: at most one scale, then the clamp. */
enum {
    ATI_SCALE_2X = 0x01,
    ATI_SCALE_4X = 0x02,
    ATI_SCALE_8X = 0x04,
    ATI_SCALE_HALF = 0x08,
    ATI_SCALE_QUARTER = 0x10,
    ATI_SCALE_EIGHTH = 0x20,
    ATI_SATURATE = 0x40,
};

enum {
    ATI_MASK_RED = 1,
    ATI_MASK_GREEN = 2,
    ATI_MASK_BLUE = 4,
    ATI_MASK_RGB = 7,
    ATI_MASK_ALPHA = 8,
};

enum ati_half { ATI_COLOR, ATI_ALPHA };
enum ati_routing { ATI_UNROUTED, ATI_PASS_COORDINATES, ATI_SAMPLE };

struct ati_route {
    uint32_t routing; /* enum ati_routing */
    uint32_t source;  /* a coordinate set, or a register as the first pass left it */
    uint32_t swizzle;
};

struct ati_argument {
    uint32_t source, replicate, modifiers;
};

struct ati_operation {
    uint32_t op;          /* 0 if this half of the slot is empty */
    uint32_t destination; /* the register's number */
    uint32_t mask;        /* the channels written, alpha included; never 0 */
    uint32_t modifiers;
    struct ati_argument arguments[ATI_MAX_ARGUMENTS]; /* ATI_ZERO where the result needs none */
};

/* Both halves read their arguments before either writes. */
struct ati_slot {
    struct ati_operation halves[2]; /* by enum ati_half */
};

struct ati_pass {
    struct ati_route routes[ATI_REGISTER_COUNT]; /* by destination, which is also the unit */
    struct ati_slot slots[ATI_SLOTS_PER_PASS];
    uint32_t slot_count;
};

/* All zero is a shader that was never defined. There is no padding, so memcmp compares two. */
struct ati_shader {
    struct ati_pass passes[ATI_PASS_COUNT];
    uint32_t last_pass;
    float constants[ATI_CONSTANT_COUNT][4];
    uint8_t local_constants;  /* mask: those set inside the definition */
    uint8_t global_constants; /* mask: those read that have no local value */
    uint8_t sampled_units;    /* mask */
    bool drawable;            /* false: draws as fixed function */
};

enum ati_target {
    ATI_TARGET_NONE,
    ATI_TARGET_1D,
    ATI_TARGET_2D,
    ATI_TARGET_RECTANGLE,
    ATI_TARGET_3D,
    ATI_TARGET_CUBE,
    ATI_TARGET_FLAT_NORMAL, /* no texture, but the texel of a normal that points straight out */
};

enum ati_fog { ATI_FOG_OFF, ATI_FOG_LINEAR, ATI_FOG_EXP, ATI_FOG_EXP2 };

/* The state that an ATI shader follows by itself, but an ARB program has to spell out. */
struct ati_variant {
    uint8_t targets[ATI_REGISTER_COUNT]; /* enum ati_target, by unit */
    uint8_t fog;                         /* enum ati_fog */
};

static inline bool ati_is_register(uint32_t source)
{
    return source - ATI_REG_0 < ATI_REGISTER_COUNT;
}

static inline bool ati_is_constant(uint32_t source)
{
    return source - ATI_CON_0 < ATI_CONSTANT_COUNT;
}

static inline bool ati_is_dot_product(uint32_t op)
{
    return op == ATI_DOT2_ADD || op == ATI_DOT3 || op == ATI_DOT4;
}

static inline bool ati_swizzle_uses_q(uint32_t swizzle)
{
    return swizzle == ATI_SWIZZLE_STQ || swizzle == ATI_SWIZZLE_STQ_DQ;
}

/* How many arguments an operation takes; 0 if there is no such operation. */
static inline unsigned ati_arity(uint32_t op)
{
    if (op == ATI_MOV)
        return 1;
    if (op >= ATI_ADD && op <= ATI_DOT4)
        return 2;
    return op >= ATI_MAD && op <= ATI_DOT2_ADD ? 3 : 0;
}
