/* The 18 formulas once more, each by another method than the stand-in's. */
#include <criterion/criterion.h>

#include "looks_oracle.h"

/* clang-format off */
#define R(n) ARG(REG(n))
#define C(n) ARG(CON(n))
#define P ARG(ATI_PRIMARY_COLOR)
#define S ARG(ATI_SECONDARY_COLOR)
#define A(n) CHANNEL(REG(n), ALPHA)
#define NOT_A(n) {REG(n), ATI_REPLICATE_ALPHA, ATI_COMPLEMENT}
#define EX(n) MODIFIED(REG(n), ATI_BIAS | ATI_DOUBLE)
#define HALF_EX(n) MODIFIED(REG(n), ATI_BIAS)
#define READ(n) {SAMPLE(n, SET(n), STR)}
#define READ_FOUR READ(3), READ(2), READ(1), READ(0)

#define REFLECT READ(1), READ(0), {COLOR(MAD, 3, P, R(0), MODIFIED(REG(1), ATI_NEGATE))}, \
    {COLOR(MAD, 3, R(3), A(0), R(1))}, {ALPHA(MOV, 0, C(0))}
#define FOG(n) {COLOR(SUB, 4, C(1), R(n))}, \
    {COLOR(MAD, 0, R(4), CHANNEL(ATI_SECONDARY_COLOR, RED), R(n))}

/* In one pass, and with the highlight's other factors gathered before the power. */
#define BUMP_SHINY(normal, diffuse) READ_FOUR, \
    {COLOR(DOT3, 5, HALF_EX((normal) + 2), HALF_EX(normal)), .modifiers = ATI_SCALE_4X}, \
    {COLOR(DOT3, 4, EX((normal) + 1), EX(normal))}, \
    {ALPHA(MUL, 5, CHANNEL(REG(5), GREEN), CHANNEL(REG(5), RED))}, \
    {COLOR(MUL, 5, C(0), NOT_A(diffuse))}, {ALPHA(MUL, 5, R(5), R(5))}, \
    {COLOR(MUL, 5, R(5), S)}, {ALPHA(MUL, 5, R(5), R(5))}, \
    {COLOR(MUL, 5, A(5), R(5))}, {ALPHA(MOV, 0, P)}, \
    {COLOR(MAD, 4, S, R(4), P), .modifiers = ATI_SATURATE}, \
    {COLOR(MAD, 0, R(diffuse), R(4), R(5)), .modifiers = ATI_SATURATE}

#define TAPS(half) {half(MUL, 4, C(3), R(3))}, {half(MAD, 4, C(1), R(1), R(4))}, \
    {half(MAD, 5, C(2), R(2), R(4))}

/* Only the first component of a curve's coordinate is right. */
#define CURVES READ(0), {PASS(4, SET(0), STR)}, \
    {COLOR(DOT3, 5, C(2), R(0))}, {COLOR(DOT3, 4, C(1), R(0)), .mask = ATI_MASK_RED}, \
    {COLOR(DOT3, 0, C(0), R(0)), .mask = ATI_MASK_RED}, \
    {SAMPLE(3, REG(5), STR)}, {SAMPLE(2, REG(4), STR)}, {SAMPLE(1, REG(0), STR)}, \
    {COLOR(ADD, 5, R(3), R(2)), .modifiers = ATI_SCALE_HALF}, \
    {COLOR(ADD, 0, MODIFIED(REG(5), ATI_DOUBLE), R(1))}

static const struct call *const sequences[GAME_SHADER_COUNT] = {
    [GAME_LIGHTMAP] = SCRIPT(READ(1), READ(0), BOTH(MUL, 2, P, R(0)),
        {COLOR(MAD, 0, R(1), R(0), R(2))}, {ALPHA(MOV, 0, R(2))}),
    [GAME_ENV_MAP_BLEND] = SCRIPT(REFLECT, FOG(3)),
    [GAME_ENV_MAP] = SCRIPT(REFLECT, {COLOR(MOV, 0, R(3))}),
    [GAME_BUMP_SHINY_A] = SCRIPT(BUMP_SHINY(0, 3)),
    [GAME_BUMP_SHINY_B] = SCRIPT(BUMP_SHINY(1, 0)),
    [GAME_ENV_THREE_TEX] = SCRIPT(READ(2), READ(0), READ(1),
        {COLOR(LERP, 2, A(0), ARG(ATI_ZERO), R(2))}, {ALPHA(MOV, 0, C(0))},
        {COLOR(MAD, 2, R(0), P, R(2))}, {COLOR(MAD, 0, R(1), R(0), R(2))}),
    [GAME_NORMAL_TRANSFORM] = SCRIPT(READ(4), READ_FOUR,
        {COLOR(DOT3, 3, EX(0), EX(3))}, {COLOR(DOT3, 3, EX(0), EX(2)), .mask = ATI_MASK_GREEN},
        {COLOR(DOT3, 3, EX(0), EX(1)), .mask = ATI_MASK_RED},
        {COLOR(DOT3, 0, R(3), R(3))}, {COLOR(MUL, 0, R(0), EX(4))},
        {COLOR(DOT3, 1, EX(4), R(3)), .modifiers = ATI_SCALE_2X},
        {COLOR(MAD, 0, R(3), R(1), MODIFIED(REG(0), ATI_NEGATE))},
        {SAMPLE(5, REG(0), STR)}, {ALPHA(MUL, 0, C(0), R(5))}, {COLOR(MOV, 0, R(5))}),
    [GAME_FLAT] = SCRIPT(READ(0), BOTH(MOV, 3, P), BOTH(ADD, 0, R(3), ARG(ATI_ZERO))),
    [GAME_DIFFUSE_BLEND] = SCRIPT(READ(0), {COLOR(MUL, 1, P, R(0))}, {ALPHA(MOV, 0, P)}, FOG(1)),
    [GAME_SOFT_SHADOW] = SCRIPT(READ_FOUR, TAPS(COLOR), TAPS(ALPHA), BOTH(MAD, 0, C(0), R(0), R(5))),
    [GAME_OVERBRIGHTEN] = SCRIPT(CURVES, {ALPHA(MOV, 0, P)}),
    /* Other values than the stand-in's in the coordinate's third component and in the alpha. */
    [GAME_FORCE_DISTORTION] = SCRIPT({PASS(5, SET(2), STR)}, {PASS(4, SET(1), STR)}, READ(0),
        {COLOR(DOT3, 2, R(5), EX(0))}, {COLOR(DOT3, 2, R(4), EX(0)), .mask = ATI_MASK_RED},
        {SAMPLE(2, REG(2), STR)}, BOTH(MOV, 0, R(2))),
    [GAME_FILM_NOISE] = SCRIPT(READ(1), READ(0), {ALPHA(MOV, 0, ARG(ATI_ONE))},
        {COLOR(SUB, 0, R(1), MODIFIED(REG(0), ATI_NEGATE))}),
    [GAME_ACCUMULATION_BLUR] = SCRIPT(READ(1), READ(0), BOTH(MUL, 1, C(1), R(1)),
        {COLOR(MUL, 2, C(0), R(0))}, {COLOR(ADD, 0, R(1), R(2))}, {ALPHA(MOV, 0, C(0))}),
    [GAME_SATURATION] = SCRIPT(READ(0), {COLOR(DOT3, 1, C(2), R(0))},
        {COLOR(DOT3, 1, C(1), R(0)), .mask = ATI_MASK_GREEN},
        {COLOR(DOT3, 1, C(0), R(0)), .mask = ATI_MASK_RED},
        {COLOR(MUL, 2, C(5), CHANNEL(REG(1), BLUE))},
        {COLOR(MAD, 2, C(4), CHANNEL(REG(1), GREEN), R(2))},
        {COLOR(MAD, 0, C(3), CHANNEL(REG(1), RED), R(2))}),
    [GAME_PER_PIXEL_FLARE] = SCRIPT(CURVES, {ALPHA(MOV, 0, ARG(ATI_ONE))}),
    [GAME_DECAL] = SCRIPT(READ(0), {ALPHA(ADD, 0, R(0), NOT_A(0))}),
    [GAME_DECAL4] = SCRIPT(READ_FOUR, {ALPHA(MOV, 0, P)}, TAPS(COLOR),
        {COLOR(MAD, 0, C(0), R(0), R(5))}),
};
/* clang-format on */

Test(recognition, shaders_written_by_other_methods_get_their_names)
{
    for (enum game_shader name = 0; name < GAME_SHADER_COUNT; name++) {
        struct ati_shader shader;
        cr_expect(record_valid(sequences[name], &shader), "%s", game_shader_name(name));
        cr_expect_eq(recognize_shader(&shader), name, "%s", game_shader_name(name));
    }
}
