/* In the formulas, Tn is the texel of unit n, Cn constant n, P the primary colour and S the
 * secondary one. ex(x) is 2x - 1. */
#include "shaders.h"

#define R(n) (GL_REG_0_ATI + (n))
#define C(n) (GL_CON_0_ATI + (n))
#define P GL_PRIMARY_COLOR_ARB
#define S GL_SECONDARY_INTERPOLATOR_ATI
#define RGB_BITS (GL_RED_BIT_ATI | GL_GREEN_BIT_ATI | GL_BLUE_BIT_ATI)
#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* The formatter would spread each of these initialisers over three lines. */
/* clang-format off */
#define ARG(source) {source, GL_NONE, GL_NONE}
#define CHANNEL(source, channel) {source, channel, GL_NONE}
#define EX(source) {source, GL_NONE, GL_BIAS_BIT_ATI | GL_2X_BIT_ATI}
#define MINUS_EX(source) {source, GL_NONE, GL_BIAS_BIT_ATI | GL_2X_BIT_ATI | GL_NEGATE_BIT_ATI}
#define ONE_MINUS_ALPHA(source) {source, GL_ALPHA, GL_COMP_BIT_ATI}
#define ONE {GL_ZERO, GL_NONE, GL_COMP_BIT_ATI}

#define ROUTE(what, n, from) {.kind = (what), .destination = R(n), .coordinate = (from)}
#define OPERATE(what, op, n, bits, change, ...)                                              \
    {.kind = (what), .destination = R(n), .operation = GL_##op##_ATI, .mask = (bits),        \
     .modifier = (change), .argument_count = LENGTH(((struct demo_argument[]){__VA_ARGS__})), \
     .arguments = {__VA_ARGS__}}
#define SHADER(name, steps) {name, steps, LENGTH(steps)}
/* clang-format on */

#define SAMPLE(n) ROUTE(STEP_SAMPLE, n, GL_TEXTURE0_ARB + (n))
#define SAMPLE_AT(n, from) ROUTE(STEP_SAMPLE, n, R(from))
#define COORDINATE(n) ROUTE(STEP_PASS, n, GL_TEXTURE0_ARB + (n))
#define KEEP(n) ROUTE(STEP_PASS, n, R(n))
#define COLOR(op, n, ...) OPERATE(STEP_COLOR, op, n, GL_NONE, GL_NONE, __VA_ARGS__)
#define MASKED(op, n, bits, ...) OPERATE(STEP_COLOR, op, n, bits, GL_NONE, __VA_ARGS__)
#define MODIFIED(op, n, change, ...) OPERATE(STEP_COLOR, op, n, GL_NONE, change, __VA_ARGS__)
#define ALPHA(op, n, ...) OPERATE(STEP_ALPHA, op, n, GL_NONE, GL_NONE, __VA_ARGS__)

/* T0 (P + T1) */
static const struct demo_step lightmap[] = {
    SAMPLE(0),
    SAMPLE(1),
    COLOR(ADD, 1, ARG(P), ARG(R(1))),
    COLOR(MUL, 0, ARG(R(0)), ARG(R(1))),
    ALPHA(MUL, 0, ARG(P), ARG(R(0))),
};

/* mix(T1, T0 P, T0.a) */
#define REFLECTION                                          \
    SAMPLE(0), SAMPLE(1), COLOR(MUL, 2, ARG(R(0)), ARG(P)), \
        COLOR(LERP, 0, CHANNEL(R(0), GL_ALPHA), ARG(R(2)), ARG(R(1)))

/* mix(colour so far, C1, S.r): skinned meshes fog themselves. */
#define OWN_FOG COLOR(LERP, 0, CHANNEL(S, GL_RED), ARG(C(1)), ARG(R(0)))

static const struct demo_step env_map_blend[] = {REFLECTION, OWN_FOG, ALPHA(MOV, 0, ARG(C(0)))};
static const struct demo_step env_map[] = {REFLECTION, ALPHA(MOV, 0, ARG(C(0)))};

/* sat(sat(P + (N.L) S) D + (N.H)^8 S C0 (1 - D.a)). The product with C1 is thrown away. (N.H)^2
 * and D.a reach the second pass in alpha channels, which the specification leaves undefined. */
/* clang-format off */
#define BUMP_SHINY(normal, light, half, diffuse)                                       \
    SAMPLE(0), SAMPLE(1), SAMPLE(2), SAMPLE(3),                                        \
    COLOR(DOT3, 4, EX(R(normal)), EX(R(light))),                                       \
    COLOR(DOT3, half, EX(R(normal)), EX(R(half))),                                     \
    COLOR(MUL, 5, ARG(R(4)), ARG(C(1))),                                               \
    ALPHA(MUL, 4, CHANNEL(R(half), GL_BLUE), CHANNEL(R(half), GL_BLUE)),               \
    KEEP(0), KEEP(1), KEEP(2), KEEP(3), KEEP(4), KEEP(5),                              \
    MODIFIED(MAD, 5, GL_SATURATE_BIT_ATI, ARG(R(4)), ARG(S), ARG(P)),                  \
    ALPHA(MUL, 4, ARG(R(4)), ARG(R(4))),                                               \
    COLOR(MUL, 5, ARG(R(5)), ARG(R(diffuse))),                                         \
    ALPHA(MUL, 4, ARG(R(4)), ARG(R(4))),                                               \
    COLOR(MUL, 4, ARG(S), ARG(C(0))),                                                  \
    ALPHA(MUL, 4, ARG(R(4)), ONE_MINUS_ALPHA(R(diffuse))),                             \
    MODIFIED(MAD, 0, GL_SATURATE_BIT_ATI, ARG(R(4)), CHANNEL(R(4), GL_ALPHA), ARG(R(5))), \
    ALPHA(MOV, 0, ARG(P))
/* clang-format on */

static const struct demo_step bump_shiny_a[] = {BUMP_SHINY(0, 1, 2, 3)};
static const struct demo_step bump_shiny_b[] = {BUMP_SHINY(1, 2, 3, 0)};

/* T0 (P + T1) + T2 (1 - T0.a) */
static const struct demo_step env_three_tex[] = {
    SAMPLE(0),
    SAMPLE(1),
    SAMPLE(2),
    COLOR(ADD, 1, ARG(P), ARG(R(1))),
    COLOR(MUL, 1, ARG(R(0)), ARG(R(1))),
    COLOR(MAD, 0, ARG(R(2)), ONE_MINUS_ALPHA(R(0)), ARG(R(1))),
    ALPHA(MOV, 0, ARG(C(0))),
};

/* Unit 5 at 2 (N.E) N - (N.N) E, where E is ex(T4) and N is ex(T0) through the matrix whose rows
 * are ex(T1), ex(T2) and ex(T3). */
static const struct demo_step normal_transform[] = {
    SAMPLE(0),
    SAMPLE(1),
    SAMPLE(2),
    SAMPLE(3),
    SAMPLE(4),
    MASKED(DOT3, 5, GL_RED_BIT_ATI, EX(R(1)), EX(R(0))),
    MASKED(DOT3, 5, GL_GREEN_BIT_ATI, EX(R(2)), EX(R(0))),
    MASKED(DOT3, 5, GL_BLUE_BIT_ATI, EX(R(3)), EX(R(0))),
    COLOR(DOT3, 1, ARG(R(5)), EX(R(4))),
    COLOR(DOT3, 2, ARG(R(5)), ARG(R(5))),
    MODIFIED(MUL, 1, GL_2X_BIT_ATI, ARG(R(1)), ARG(R(5))),
    COLOR(MAD, 1, ARG(R(2)), MINUS_EX(R(4)), ARG(R(1))),
    SAMPLE_AT(5, 1),
    COLOR(MOV, 0, ARG(R(5))),
    ALPHA(MUL, 0, ARG(R(5)), ARG(C(0))),
};

static const struct demo_step flat[] = {COLOR(MOV, 0, ARG(P)), ALPHA(MOV, 0, ARG(P))};

/* mix(T0 P, C1, S.r). The MOV goes through the two-argument entry point, which is illegal. */
static const struct demo_step diffuse_blend[] = {
    SAMPLE(0),
    COLOR(MUL, 0, ARG(R(0)), ARG(P)),
    OWN_FOG,
    ALPHA(MOV, 0, ARG(P), ARG(R(0))),
};

/* T0 C0 + T1 C1 + T2 C2 + T3 C3 */
#define FOUR_SAMPLES SAMPLE(0), SAMPLE(1), SAMPLE(2), SAMPLE(3)
#define FIRST_TAP(part) part(MUL, 0, ARG(R(0)), ARG(C(0)))
#define TAP(part, n) part(MAD, 0, ARG(R(n)), ARG(C(n)), ARG(R(0)))

static const struct demo_step soft_shadow[] = {
    FOUR_SAMPLES,  FIRST_TAP(COLOR), FIRST_TAP(ALPHA), TAP(COLOR, 1), TAP(ALPHA, 1),
    TAP(COLOR, 2), TAP(ALPHA, 2),    TAP(COLOR, 3),    TAP(ALPHA, 3),
};
static const struct demo_step decal4[] = {
    FOUR_SAMPLES,  FIRST_TAP(COLOR), TAP(COLOR, 1),
    TAP(COLOR, 2), TAP(COLOR, 3),    ALPHA(MOV, 0, ARG(P)),
};

#define THREE_DOTS                                                                         \
    SAMPLE(0), COLOR(DOT3, 1, ARG(R(0)), ARG(C(0))), COLOR(DOT3, 2, ARG(R(0)), ARG(C(1))), \
        COLOR(DOT3, 3, ARG(R(0)), ARG(C(2)))

/* Unit 1 at T0.C0, plus unit 2 at T0.C1, plus unit 3 at T0.C2. */
#define CURVES                                                     \
    THREE_DOTS, SAMPLE_AT(1, 1), SAMPLE_AT(2, 2), SAMPLE_AT(3, 3), \
        COLOR(ADD, 0, ARG(R(1)), ARG(R(2))), COLOR(ADD, 0, ARG(R(0)), ARG(R(3)))

static const struct demo_step overbrighten[] = {CURVES, ALPHA(MOV, 0, ARG(P))};
static const struct demo_step per_pixel_flare[] = {CURVES, ALPHA(MOV, 0, ONE)};

/* Unit 2 at ex(T0) dotted with coordinate sets 1 and 2. Nothing writes the third component of that
 * place, nor the result's alpha. */
static const struct demo_step force_distortion[] = {
    SAMPLE(0),
    COORDINATE(1),
    COORDINATE(2),
    MASKED(DOT3, 3, GL_RED_BIT_ATI, EX(R(0)), ARG(R(1))),
    MASKED(DOT3, 3, GL_GREEN_BIT_ATI, EX(R(0)), ARG(R(2))),
    SAMPLE_AT(2, 3),
    MASKED(MOV, 0, RGB_BITS, ARG(R(2))),
};

static const struct demo_step film_noise[] = {
    SAMPLE(0),
    SAMPLE(1),
    COLOR(ADD, 0, ARG(R(0)), ARG(R(1))),
    ALPHA(MOV, 0, ONE),
};

/* T0 C0 + T1 C1 */
static const struct demo_step accumulation_blur[] = {
    SAMPLE(0), SAMPLE(1), FIRST_TAP(COLOR), TAP(COLOR, 1), ALPHA(MOV, 0, ARG(C(0))),
};

/* (T0.C0) C3 + (T0.C1) C4 + (T0.C2) C5. The alpha stays T0's. */
static const struct demo_step saturation[] = {
    THREE_DOTS,
    MASKED(MUL, 0, RGB_BITS, ARG(R(1)), ARG(C(3))),
    MASKED(MAD, 0, RGB_BITS, ARG(R(2)), ARG(C(4)), ARG(R(0))),
    MASKED(MAD, 0, RGB_BITS, ARG(R(3)), ARG(C(5)), ARG(R(0))),
};

static const struct demo_step decal[] = {SAMPLE(0), COLOR(MOV, 0, ARG(R(0))), ALPHA(MOV, 0, ONE)};

const struct demo_shader demo_shaders[DEMO_SHADER_COUNT] = {
    [SHADER_LIGHTMAP] = SHADER("lightmap", lightmap),
    [SHADER_ENV_MAP_BLEND] = SHADER("envMapBlend", env_map_blend),
    [SHADER_ENV_MAP] = SHADER("envMap", env_map),
    [SHADER_BUMP_SHINY_A] = SHADER("bumpShinyA", bump_shiny_a),
    [SHADER_BUMP_SHINY_B] = SHADER("bumpShinyB", bump_shiny_b),
    [SHADER_ENV_THREE_TEX] = SHADER("envThreeTex", env_three_tex),
    [SHADER_NORMAL_TRANSFORM] = SHADER("normalTransform", normal_transform),
    [SHADER_FLAT] = SHADER("flat", flat),
    [SHADER_DIFFUSE_BLEND] = SHADER("diffuseBlend", diffuse_blend),
    [SHADER_SOFT_SHADOW] = SHADER("softShadow", soft_shadow),
    [SHADER_OVERBRIGHTEN] = SHADER("overbrighten", overbrighten),
    [SHADER_FORCE_DISTORTION] = SHADER("forceDistortion", force_distortion),
    [SHADER_FILM_NOISE] = SHADER("filmNoise", film_noise),
    [SHADER_ACCUMULATION_BLUR] = SHADER("accumulationBlur", accumulation_blur),
    [SHADER_SATURATION] = SHADER("saturation", saturation),
    [SHADER_PER_PIXEL_FLARE] = SHADER("perPixelFlare", per_pixel_flare),
    [SHADER_DECAL] = SHADER("decal", decal),
    [SHADER_DECAL4] = SHADER("decal4", decal4),
};
