#include "ati_cases.h"

const struct ati_inputs case_inputs = {
    .coordinates = {{0.3f, 0.6f, 2, 4}, {-0.5f, 0.1f, 0.5f, -0.25f}, [7] = {7, -7.5f, 0.7f, 1}},
    .primary = {0.6f, 0.5f, 0.25f, 0.75f},
    .secondary = {0.1f, 0.7f, 0.3f, 0},
    .constants = {{0.2f, 0.4f, 0.6f, 0.8f}, {0.5f, 0.75f, 0.9f, 0.3f}, [7] = {-3, 1.5f, 20, -0.5f}},
};

#define A ARG(CON(0))
#define B ARG(CON(1))
#define P ARG(ATI_PRIMARY_COLOR)

/* clang-format off */
#define SHOW(...) SCRIPT(BOTH(MOV, 0, __VA_ARGS__))
#define SHOW_A(bits) SHOW(MODIFIED(CON(0), bits))
#define SCALED(from, bits) \
    SCRIPT({COLOR(MOV, 0, ARG(from)), .modifiers = (bits)}, \
           {ALPHA(MOV, 0, ARG(from)), .modifiers = (bits)})
#define B_OVER_A(bits) SCRIPT(BOTH(MOV, 0, A), {COLOR(MOV, 0, B), .mask = (bits)})
#define ROUTED(from, how) SCRIPT({PASS(3, from, how)}, BOTH(MOV, 0, ARG(REG(3))))

/* One case to a line or two reads better than what the formatter makes of them. */
const struct value_case value_cases[] = {
    {"MOV", {0.2f, 0.4f, 0.6f, 0.8f}, SHOW(A)},
    {"ADD", {0.7f, 1.15f, 1.5f, 1.1f}, SCRIPT(BOTH(ADD, 0, A, B))},
    {"MUL", {0.1f, 0.3f, 0.54f, 0.24f}, SCRIPT(BOTH(MUL, 0, A, B))},
    {"SUB", {-0.3f, -0.35f, -0.3f, 0.5f}, SCRIPT(BOTH(SUB, 0, A, B))},
    {"DOT3", {0.94f, 0.94f, 0.94f, 0.94f}, SCRIPT(BOTH(DOT3, 0, A, B))},
    {"DOT4", {1.18f, 1.18f, 1.18f, 1.18f}, SCRIPT(BOTH(DOT4, 0, A, B))},
    {"MAD", {0.7f, 0.8f, 0.79f, 0.99f}, SCRIPT(BOTH(MAD, 0, A, B, P))},
    {"LERP", {0.58f, 0.6f, 0.64f, 0.39f}, SCRIPT(BOTH(LERP, 0, A, B, P))},
    {"CND, which takes the second at exactly a half", {0.2f, 0.75f, 0.9f, 0.8f},
     SCRIPT(BOTH(CND, 0, A, B, P))},
    {"CND0, which takes the first at exactly zero", {0.2f, 0.4f, 0.9f, 0.8f},
     SCRIPT(BOTH(CND0, 0, A, B, MODIFIED(ATI_PRIMARY_COLOR, ATI_BIAS)))},
    {"DOT2_ADD adds the third argument's blue", {0.65f, 0.65f, 0.65f, 0.65f},
     SCRIPT(BOTH(DOT2_ADD, 0, A, B, P))},
    {"DOT2_ADD replicates first", {1.15f, 1.15f, 1.15f, 1.15f},
     SCRIPT(BOTH(DOT2_ADD, 0, A, B, CHANNEL(ATI_PRIMARY_COLOR, ALPHA)))},
    {"a colour DOT4 leaves alpha alone", {1.18f, 1.18f, 1.18f, 0.75f},
     SCRIPT(BOTH(MOV, 0, P), {COLOR(DOT4, 0, A, B)})},
    {"MOV with two arguments takes the first", {0.6f, 0.5f, 0.25f, 0.75f},
     SCRIPT(BOTH(MOV, 0, P, A))},

    {"ZERO", {0.2f, 0.4f, 0.6f, 0.8f}, SCRIPT(BOTH(ADD, 0, ARG(ATI_ZERO), A))},
    {"ONE", {1.2f, 1.4f, 1.6f, 1.8f}, SCRIPT(BOTH(ADD, 0, ARG(ATI_ONE), A))},
    {"the secondary colour", {0.1f, 0.7f, 0.3f, 0.7f},
     SCRIPT({COLOR(MOV, 0, ARG(ATI_SECONDARY_COLOR))},
            {ALPHA(MOV, 0, CHANNEL(ATI_SECONDARY_COLOR, GREEN))})},
    {"a global constant is not clamped", {-3, 1.5f, 20, -0.5f}, SHOW(ARG(CON(7)))},
    {"a local constant wins, even if set after its use", {-0.125f, 1e-3f, 12.5f, 0.3f},
     SCRIPT({CONSTANT(0, 1, 1, 1, 1)}, BOTH(MOV, 0, A), {CONSTANT(0, -0.125f, 1e-3f, 12.5f, 0.3f)})},

    {"replicate red", {0.2f, 0.2f, 0.2f, 0.2f}, SHOW(CHANNEL(CON(0), RED))},
    {"replicate green", {0.4f, 0.4f, 0.4f, 0.4f}, SHOW(CHANNEL(CON(0), GREEN))},
    {"replicate blue", {0.6f, 0.6f, 0.6f, 0.6f}, SHOW(CHANNEL(CON(0), BLUE))},
    {"replicate alpha", {0.8f, 0.8f, 0.8f, 0.8f}, SHOW(CHANNEL(CON(0), ALPHA))},

    {"1 - x", {0.8f, 0.6f, 0.4f, 0.2f}, SHOW_A(ATI_COMPLEMENT)},
    {"x - 0.5", {-0.3f, -0.1f, 0.1f, 0.3f}, SHOW_A(ATI_BIAS)},
    {"2x", {0.4f, 0.8f, 1.2f, 1.6f}, SHOW_A(ATI_DOUBLE)},
    {"0.5 - x", {0.3f, 0.1f, -0.1f, -0.3f}, SHOW_A(ATI_COMPLEMENT | ATI_BIAS)},
    {"2(1 - x)", {1.6f, 1.2f, 0.8f, 0.4f}, SHOW_A(ATI_COMPLEMENT | ATI_DOUBLE)},
    {"2(x - 0.5)", {-0.6f, -0.2f, 0.2f, 0.6f}, SHOW_A(ATI_BIAS | ATI_DOUBLE)},
    {"2(0.5 - x)", {0.6f, 0.2f, -0.2f, -0.6f}, SHOW_A(ATI_COMPLEMENT | ATI_BIAS | ATI_DOUBLE)},
    {"-x", {-0.2f, -0.4f, -0.6f, -0.8f}, SHOW_A(ATI_NEGATE)},
    {"-(1 - x)", {-0.8f, -0.6f, -0.4f, -0.2f}, SHOW_A(ATI_NEGATE | ATI_COMPLEMENT)},
    {"-(x - 0.5)", {0.3f, 0.1f, -0.1f, -0.3f}, SHOW_A(ATI_NEGATE | ATI_BIAS)},
    {"-2x", {-0.4f, -0.8f, -1.2f, -1.6f}, SHOW_A(ATI_NEGATE | ATI_DOUBLE)},
    {"-(0.5 - x)", {-0.3f, -0.1f, 0.1f, 0.3f}, SHOW_A(ATI_NEGATE | ATI_COMPLEMENT | ATI_BIAS)},
    {"-2(1 - x)", {-1.6f, -1.2f, -0.8f, -0.4f}, SHOW_A(ATI_NEGATE | ATI_COMPLEMENT | ATI_DOUBLE)},
    {"-2(x - 0.5)", {0.6f, 0.2f, -0.2f, -0.6f}, SHOW_A(ATI_NEGATE | ATI_BIAS | ATI_DOUBLE)},
    {"-2(0.5 - x)", {-0.6f, -0.2f, 0.2f, 0.6f},
     SHOW_A(ATI_NEGATE | ATI_COMPLEMENT | ATI_BIAS | ATI_DOUBLE)},
    {"modifiers apply to ZERO as the second and third argument", {-0.3f, -0.1f, 0.1f, 0.3f},
     SCRIPT(BOTH(MAD, 0, A, MODIFIED(ATI_ZERO, ATI_COMPLEMENT), MODIFIED(ATI_ZERO, ATI_BIAS)))},

    {"times 2", {0.4f, 0.8f, 1.2f, 1.6f}, SCALED(CON(0), ATI_SCALE_2X)},
    {"times 4", {0.8f, 1.6f, 2.4f, 3.2f}, SCALED(CON(0), ATI_SCALE_4X)},
    {"times 8", {1.6f, 3.2f, 4.8f, 6.4f}, SCALED(CON(0), ATI_SCALE_8X)},
    {"a half", {0.1f, 0.2f, 0.3f, 0.4f}, SCALED(CON(0), ATI_SCALE_HALF)},
    {"a quarter", {0.05f, 0.1f, 0.15f, 0.2f}, SCALED(CON(0), ATI_SCALE_QUARTER)},
    {"an eighth", {0.025f, 0.05f, 0.075f, 0.1f}, SCALED(CON(0), ATI_SCALE_EIGHTH)},
    {"saturate", {0, 1, 1, 0}, SCALED(CON(7), ATI_SATURATE)},
    {"scale, then saturate", {0, 0.75f, 1, 0}, SCALED(CON(7), ATI_SCALE_HALF | ATI_SATURATE)},

    {"no mask", {0.5f, 0.75f, 0.9f, 0.8f}, B_OVER_A(0)},
    {"mask r", {0.5f, 0.4f, 0.6f, 0.8f}, B_OVER_A(ATI_MASK_RED)},
    {"mask g", {0.2f, 0.75f, 0.6f, 0.8f}, B_OVER_A(ATI_MASK_GREEN)},
    {"mask b", {0.2f, 0.4f, 0.9f, 0.8f}, B_OVER_A(ATI_MASK_BLUE)},
    {"mask rg", {0.5f, 0.75f, 0.6f, 0.8f}, B_OVER_A(ATI_MASK_RED | ATI_MASK_GREEN)},
    {"mask rb", {0.5f, 0.4f, 0.9f, 0.8f}, B_OVER_A(ATI_MASK_RED | ATI_MASK_BLUE)},
    {"mask gb", {0.2f, 0.75f, 0.9f, 0.8f}, B_OVER_A(ATI_MASK_GREEN | ATI_MASK_BLUE)},
    {"mask rgb", {0.5f, 0.75f, 0.9f, 0.8f}, B_OVER_A(ATI_MASK_RGB)},
    {"other mask bits mean nothing", {0.5f, 0.4f, 0.6f, 0.8f}, B_OVER_A(~6u)},

    {"STR", {0.3f, 0.6f, 2, 4}, ROUTED(SET(0), STR)},
    {"STQ", {0.3f, 0.6f, 4, 2}, ROUTED(SET(0), STQ)},
    {"STR_DR", {-1, 0.2f, 2, 2}, ROUTED(SET(1), STR_DR)},
    {"STQ_DQ", {2, -0.4f, -4, -4}, ROUTED(SET(1), STQ_DQ)},
    {"the last coordinate set", {7, -7.5f, 0.7f, 1}, ROUTED(SET(7), STR)},
    {"STR_DR from a register", {0.15f, 0.3f, 0.5f, 0.5f},
     SCRIPT({PASS(1, SET(0), STR)}, BOTH(MOV, 2, ARG(REG(1))),
            {PASS(2, REG(2), STR_DR)}, BOTH(MOV, 0, ARG(REG(2))))},
    {"a unit with no texture", {0.2f, 0.4f, 0.6f, 1.8f},
     SCRIPT({SAMPLE(4, SET(0), STR)}, BOTH(ADD, 0, ARG(REG(4)), A))},

    {"alpha reads what its partner has yet to overwrite", {0.5f, 0.75f, 0.9f, 0.2f},
     SCRIPT(BOTH(MOV, 0, A), {COLOR(MOV, 0, B)}, {ALPHA(MOV, 0, CHANNEL(REG(0), RED))})},
    {"colour reads what its partner has yet to overwrite", {0.8f, 0.8f, 0.8f, 0.3f},
     SCRIPT(BOTH(MOV, 0, A), {COLOR(MOV, 0, CHANNEL(REG(0), ALPHA))}, {ALPHA(MOV, 0, B)})},
    {"an alpha operation in a slot of its own reads the new colour", {0.5f, 0.75f, 0.9f, 0.5f},
     SCRIPT(BOTH(MOV, 0, B), {ALPHA(MOV, 0, CHANNEL(REG(0), RED))})},
    {"a dot product in place", {0.94f, 0.94f, 0.94f, 0.94f},
     SCRIPT(BOTH(MOV, 0, A), BOTH(DOT3, 0, ARG(REG(0)), B))},
    {"an alpha dot product ignores its arguments and has its own scale", {1, 1, 1, 0.47f},
     SCRIPT({COLOR(DOT3, 0, A, B), .modifiers = ATI_SCALE_2X | ATI_SATURATE},
            {ALPHA(DOT3, 0, P, P), .modifiers = ATI_SCALE_HALF})},
    {"an alpha dot product has its own destination", {0.6f, 0.5f, 0.25f, 0.94f},
     SCRIPT(BOTH(MOV, 0, P), {COLOR(DOT3, 1, A, B)}, {ALPHA(DOT3, 0, A, B)})},
    {"routing swaps two registers, alpha included", {0.3f, 0.35f, 0.3f, -0.5f},
     SCRIPT(BOTH(MOV, 0, A), BOTH(MOV, 1, B), {PASS(0, REG(1), STR)}, {PASS(1, REG(0), STR)},
            BOTH(SUB, 0, ARG(REG(0)), ARG(REG(1))))},
    {"a register that is not routed starts the second pass as zero", {0.5f, 0.75f, 0.9f, 0.3f},
     SCRIPT(BOTH(MOV, 1, A), {PASS(2, REG(1), STR)}, BOTH(ADD, 0, ARG(REG(1)), B))},
    {"a partial write in the second pass uncovers the first", {0.2f, 0.75f, 0.6f, 0.8f},
     SCRIPT(BOTH(MOV, 0, A), {PASS(2, REG(1), STR)}, {COLOR(MOV, 0, B), .mask = ATI_MASK_GREEN})},
    {"a result that the last pass never writes is zero", {0, 0, 0, 0},
     SCRIPT(BOTH(MOV, 0, A), {PASS(2, REG(0), STR)}, BOTH(MOV, 1, B))},
    {"unwritten channels are zero", {0, 0.4f, 0, 0},
     SCRIPT({COLOR(MOV, 0, A), .mask = ATI_MASK_GREEN})},
    {"nothing is clamped to 8", {-3, 1.5f, 20, -0.5f},
     SCRIPT({COLOR(MOV, 0, ARG(CON(7))), .modifiers = ATI_SCALE_8X}, {ALPHA(MOV, 0, ARG(CON(7)))},
            {COLOR(MOV, 0, ARG(REG(0))), .modifiers = ATI_SCALE_EIGHTH})},
    {.name = NULL},
};
/* clang-format on */
