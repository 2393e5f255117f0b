/* Most cases go on after the error with calls that would fail, or give another picture, had the
 * rejected call left a trace. */
#include "ati_cases.h"

#define BAD_ENUM .error = ATI_INVALID_ENUM
#define BAD_OPERATION .error = ATI_INVALID_OPERATION

#define A ARG(CON(0))
#define B ARG(CON(1))
#define R0 ARG(REG(0))
#define S ARG(ATI_SECONDARY_COLOR)

/* One call to a line reads better than what the formatter makes of them. */
/* clang-format off */
#define SHOW_A BOTH(MOV, 0, A)
#define FOUR(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define EIGHT(...) FOUR(__VA_ARGS__), FOUR(__VA_ARGS__)
#define FAILING_END {.kind = CALL_END, BAD_OPERATION}

/* Both routing calls, rejected for the same reason. */
#define BAD_ROUTES(n, from, how, why) {PASS(n, from, how), why}, {SAMPLE(n, from, how), why}
#define BAD_SWIZZLE(what, value) \
    {.kind = (what), .dst = REG(1), .source = SET(0), .swizzle = (value), BAD_ENUM}

const struct error_case error_cases[] = {
    {"the primary colour in the first of two passes",
     SCRIPT(BOTH(MOV, 1, ARG(ATI_PRIMARY_COLOR)), {PASS(1, REG(1), STR)},
            BOTH(MOV, 0, ARG(REG(1))), FAILING_END)},
    {"the secondary colour in the first of two passes",
     SCRIPT({COLOR(MAD, 1, A, B, S)}, {PASS(1, REG(1), STR)}, SHOW_A, FAILING_END)},
    {"both colours in the second pass",
     SCRIPT(SHOW_A, {PASS(0, REG(0), STR)}, {COLOR(MAD, 0, R0, S, ARG(ATI_PRIMARY_COLOR))})},
    {"a rejected use of a colour does not count at the end",
     SCRIPT({ALPHA(MOV, 0, S), BAD_OPERATION}, SHOW_A, {PASS(1, REG(0), STR)}, SHOW_A)},
    {"no calls at all", SCRIPT(FAILING_END)},
    {"no arithmetic in the only pass", SCRIPT({PASS(0, SET(0), STR)}, FAILING_END)},
    {"no arithmetic in the second pass", SCRIPT(SHOW_A, {PASS(0, REG(0), STR)}, FAILING_END)},
    {"a third pass",
     SCRIPT(SHOW_A, {PASS(0, REG(0), STR)}, BOTH(MUL, 0, R0, B),
            BAD_ROUTES(1, SET(0), STR, BAD_OPERATION), BOTH(ADD, 0, R0, B))},
    {"one destination routed twice in a pass",
     SCRIPT({PASS(0, SET(0), STR)}, BAD_ROUTES(0, SET(1), STR, BAD_OPERATION), BOTH(MOV, 1, R0),
            {PASS(0, REG(1), STR)}, BAD_ROUTES(0, SET(1), STR, BAD_OPERATION), BOTH(MOV, 0, R0))},
    {"a register as a source in the first pass",
     SCRIPT(BAD_ROUTES(0, REG(1), STR, BAD_OPERATION), {PASS(0, SET(0), STR)}, BOTH(MOV, 0, R0))},
    {"q from a register, which starts no pass either",
     SCRIPT(SHOW_A, BAD_ROUTES(1, REG(0), STQ, BAD_OPERATION),
            BAD_ROUTES(1, REG(0), STQ_DQ, BAD_OPERATION), BOTH(MUL, 0, R0, B))},
    {"r, then q from one coordinate set",
     SCRIPT({PASS(0, SET(0), STR)}, BAD_ROUTES(1, SET(0), STQ, BAD_OPERATION),
            BAD_ROUTES(1, SET(0), STQ_DQ, BAD_OPERATION), {PASS(1, SET(0), STR_DR)},
            {PASS(2, SET(1), STQ)}, BOTH(MAD, 0, R0, ARG(REG(1)), ARG(REG(2))))},
    {"q, then r in the next pass",
     SCRIPT({SAMPLE(0, SET(7), STQ_DQ)}, SHOW_A, BAD_ROUTES(0, SET(7), STR, BAD_OPERATION),
            BAD_ROUTES(0, SET(7), STR_DR, BAD_OPERATION), {PASS(0, SET(7), STQ)},
            BOTH(MOV, 0, R0))},
    {"a rejected route does not choose between r and q",
     SCRIPT({PASS(6, SET(0), STQ), BAD_ENUM}, {PASS(0, SET(0), STR)}, BOTH(MOV, 0, R0))},
    {"a ninth slot in each pass",
     SCRIPT(EIGHT(BOTH(ADD, 0, R0, A)), {COLOR(MOV, 0, B), BAD_OPERATION},
            {ALPHA(MOV, 0, B), BAD_OPERATION}, {PASS(0, REG(0), STR)},
            EIGHT({COLOR(ADD, 0, R0, B)}), {COLOR(MOV, 0, B), BAD_OPERATION},
            {ALPHA(ADD, 0, R0, B)}, {ALPHA(MOV, 0, B), BAD_OPERATION})},
    {"each lone alpha operation takes a slot",
     SCRIPT(EIGHT({ALPHA(ADD, 0, R0, A)}), {COLOR(MOV, 0, B), BAD_OPERATION})},
    {"alpha does not join a slot of the pass before",
     SCRIPT({COLOR(DOT3, 0, A, B)}, {PASS(0, REG(0), STR)}, {ALPHA(DOT3, 0, A, B), BAD_OPERATION},
            EIGHT({ALPHA(ADD, 0, R0, A)}), {ALPHA(MOV, 0, B), BAD_OPERATION})},
    {"rejected operations take no slot and do not end the routing",
     SCRIPT(EIGHT({COLOR(MOV, 6, A), BAD_ENUM}), {PASS(1, REG(0), STR), BAD_OPERATION},
            EIGHT(BOTH(ADD, 0, R0, A)))},
    {"the secondary colour's alpha",
     SCRIPT(SHOW_A, {COLOR(MOV, 0, CHANNEL(ATI_SECONDARY_COLOR, ALPHA)), BAD_OPERATION},
            {ALPHA(ADD, 0, A, CHANNEL(ATI_SECONDARY_COLOR, ALPHA)), BAD_OPERATION},
            {ALPHA(MAD, 0, A, B, S), BAD_OPERATION}, {COLOR(DOT4, 0, S, A), BAD_OPERATION},
            {COLOR(DOT4, 0, A, CHANNEL(ATI_SECONDARY_COLOR, ALPHA)), BAD_OPERATION},
            {COLOR(DOT4, 0, R0, CHANNEL(ATI_SECONDARY_COLOR, RED))}, {COLOR(DOT3, 0, R0, S)})},
    {"three different constants",
     SCRIPT(BOTH(MAD, 0, A, B, A), BOTH(MAD, 1, A, A, B), BOTH(MAD, 1, A, B, B),
            {COLOR(MAD, 0, A, B, ARG(CON(7))), BAD_OPERATION},
            {ALPHA(LERP, 0, A, B, ARG(CON(7))), BAD_OPERATION})},
    {"an alpha dot product with no colour operation before it",
     SCRIPT({ALPHA(DOT2_ADD, 0, A, B, A), BAD_OPERATION}, {ALPHA(DOT3, 0, A, B), BAD_OPERATION},
            {ALPHA(DOT4, 0, A, B), BAD_OPERATION}, BOTH(DOT3, 0, A, B),
            {ALPHA(DOT3, 0, A, B), BAD_OPERATION})},
    {"an alpha dot product after another colour operation",
     SCRIPT({COLOR(DOT3, 1, A, B)}, {ALPHA(DOT4, 0, A, B), BAD_OPERATION},
            {ALPHA(DOT2_ADD, 0, A, B, A), BAD_OPERATION}, {ALPHA(MOV, 1, A)},
            {COLOR(MUL, 0, A, B)}, {ALPHA(DOT3, 0, A, B), BAD_OPERATION})},
    {"another alpha operation after a colour DOT4",
     SCRIPT({COLOR(DOT4, 0, A, B)}, {ALPHA(MOV, 0, A), BAD_OPERATION},
            {ALPHA(DOT3, 0, A, B), BAD_OPERATION}, {ALPHA(DOT4, 0, A, B)},
            {ALPHA(MUL, 0, R0, A)})},

    {"a destination that is no register",
     SCRIPT(SHOW_A, BAD_ROUTES(-1, SET(0), STR, BAD_ENUM), BAD_ROUTES(6, SET(0), STR, BAD_ENUM),
            {COLOR(MOV, -1, B), BAD_ENUM}, {COLOR(ADD, 6, A, B), BAD_ENUM},
            {ALPHA(MOV, 32, B), BAD_ENUM})},
    {"a routing source that is no coordinate set and no register",
     SCRIPT(SHOW_A, BAD_ROUTES(1, SET(-1), STR, BAD_ENUM), BAD_ROUTES(1, SET(8), STR, BAD_ENUM),
            BAD_ROUTES(1, REG(6), STR, BAD_ENUM), BAD_ROUTES(1, CON(0), STR, BAD_ENUM))},
    {"an unknown swizzle",
     SCRIPT(SHOW_A, BAD_SWIZZLE(CALL_PASS, ATI_SWIZZLE_STR - 1), BAD_SWIZZLE(CALL_SAMPLE, 0),
            BAD_SWIZZLE(CALL_PASS, ATI_SWIZZLE_STQ_DQ + 1),
            BAD_SWIZZLE(CALL_SAMPLE, ATI_SWIZZLE_STQ_DQ + 2))},
    {"an unknown arithmetic source",
     SCRIPT(SHOW_A, {COLOR(MOV, 0, ARG(REG(6))), BAD_ENUM},
            {COLOR(ADD, 0, B, ARG(CON(8))), BAD_ENUM}, {ALPHA(MAD, 0, A, B, ARG(SET(0))), BAD_ENUM},
            {ALPHA(MOV, 0, ARG(2)), BAD_ENUM})},
    {"arguments must be valid even where they are ignored",
     SCRIPT({COLOR(DOT3, 0, A, B)}, {ALPHA(DOT3, 0, A, ARG(REG(6))), BAD_ENUM},
            {ALPHA(DOT3, 0, A, S), BAD_OPERATION}, {ALPHA(MOV, 0, A, ARG(REG(6))), BAD_ENUM})},
    {"an unknown replicate",
     SCRIPT(SHOW_A, {COLOR(MOV, 0, {CON(1), ATI_REPLICATE_RED - 1, 0}), BAD_ENUM},
            {ALPHA(ADD, 0, A, {CON(1), ATI_REPLICATE_ALPHA + 1, 0}), BAD_ENUM})},
    {"two scales, or an unknown destination modifier",
     SCRIPT(SHOW_A, {COLOR(MOV, 0, B), .modifiers = ATI_SCALE_2X | ATI_SCALE_4X, BAD_ENUM},
            {ALPHA(MOV, 0, B), .modifiers = ATI_SCALE_8X | ATI_SCALE_EIGHTH, BAD_ENUM},
            {COLOR(MOV, 0, B), .modifiers = ATI_SATURATE << 1, BAD_ENUM})},
    {"an unknown operation",
     SCRIPT(SHOW_A, {OPERATE(CALL_COLOR, ATI_MOV - 1, 0, B), BAD_ENUM},
            {OPERATE(CALL_COLOR, ATI_MOV + 1, 0, B, B), BAD_ENUM},
            {OPERATE(CALL_ALPHA, ATI_DOT2_ADD + 1, 0, B, B, B), BAD_ENUM})},
    {"too few arguments for the operation",
     SCRIPT(SHOW_A, {COLOR(ADD, 0, B), BAD_ENUM}, {ALPHA(MAD, 0, B, B), BAD_ENUM})},
    {"an unknown constant",
     SCRIPT(SHOW_A, {CONSTANT(-1, 1, 1, 1, 1), BAD_ENUM}, {CONSTANT(8, 1, 1, 1, 1), BAD_ENUM})},
    {.name = NULL},
};
/* clang-format on */
