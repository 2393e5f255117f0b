/* What the samples draw, with and without the repairs, against their formulas. */
#include <math.h>
#include <stdlib.h>

#include "probe.h"
#include "samples.h"

enum {
    BONE_COUNT = 4,
    LIGHT_COUNT = 3,
    FOG_START = 1,
    FOG_END = 9,
    FARTHEST = 8,
    CLEARLY_WRONG = 6
};
enum expectation { ALL_RIGHT, FAULTS_SHOW, NOTHING_DRAWN };

static const vec4 position = {0.4f, -0.3f, 0.5f, 1}, normal = {0.48f, 0.6f, 0.64f};
static const vec4 frame[3] = {{0.8f, 0, -0.6f}, {-0.36f, 0.8f, -0.48f}, {0.48f, 0.6f, 0.64f}};
static const vec4 uv[2] = {{0.2f, 0.7f, 0, 1}, {0.9f, 0.35f, 0, 1}};
static const vec4 light = {2, 1, 1.5f, 1}, eye = {-1, 2, 3, 1}, opaque_black = {0, 0, 0, 1};
static const float falloff = 0.3f;

static const struct skin {
    vec4 bones, weights;
} skins[] = {{{2, 0, 3, 1}, {0.4f, 0.2f, 0.1f, 0.3f}}, {{3, 1, -1, -1}, {0.7f, 0.3f}}};

static const struct skin *skin;
static vec4 env[96], place;
static enum expectation expectation;

static void set_parameters(void)
{
    env[12] = light;
    env[13] = eye;
    env[14] = (vec4){1, 0, falloff, 1};
    env[16] = (vec4){0, 2, 3, 1};
    env[17] = (vec4){FOG_START, FOG_END, 1, 0.5f};
    for (int bone = 0; bone < BONE_COUNT; bone++) {
        float c = cosf(0.3f + 0.4f * bone), s = sinf(0.3f + 0.4f * bone);
        for (int row = X; row <= Z; row++)
            env[18 + 3 * bone + row][W] = 0.3f * (bone - row) + 0.2f;
        vec4 *rows = &env[18 + 3 * bone];
        int axis = bone % 3, first = (axis + 1) % 3, second = (axis + 2) % 3;
        rows[axis][axis] = 1;
        rows[first][first] = rows[second][second] = c;
        rows[first][second] = -s;
        rows[second][first] = s;
    }
    for (int i = 0; i < LIGHT_COUNT; i++) {
        env[87 - 5 * i] = (vec4){2.0f - i, 1.5f * i, 3, 1};
        env[86 - 5 * i] = (vec4){0.1f, 0.05f * i, 0.2f};
        env[85 - 5 * i] = (vec4){0.9f - 0.3f * i, 0.5f, 0.2f * i};
        env[83 - 5 * i] = (vec4){1, 0.05f * i, 0.02f};
    }
    env[92] = (vec4){0, 1, 0, 0.5f};
    env[91] = (vec4){-1, 0, 0, 0};
    env[90] = (vec4){0, 0, 1, 4};
    env[93] = (vec4){0.1f, 0.15f, 0.05f};
    env[94] = (vec4){0.9f, 0.6f, 0.8f, 0.7f};
    env[95] = (vec4){0.5f, 0.8f, 0.3f};
    for (int i = 12; i < 96; i++)
        set_env(i, env[i]);
    glFogf(GL_FOG_START, FOG_START);
    glFogf(GL_FOG_END, FOG_END);
}

static void set_attributes(void)
{
    glNormal3f(normal[X], normal[Y], normal[Z]);
    for (int i = 0; i < 2; i++)
        glMultiTexCoord2fvARB(GL_TEXTURE0 + i, (const GLfloat *)&uv[i]);
    for (int i = 0; i < 3; i++)
        set_attribute(12 + i, frame[i]);
    set_attribute(1, skin->weights);
    set_attribute(4, skin->bones);
}

static vec4 by_rows(vec4 x, vec4 y, vec4 z, vec4 vector)
{
    return (vec4){dot3(x, vector), dot3(y, vector), dot3(z, vector)} +
           (vec4){x[W], y[W], z[W], 1} * vector[W];
}

static vec4 through_bones(vec4 vector, bool backwards)
{
    vec4 sum = {0};

    for (int i = 0; i < BONE_COUNT; i++) {
        const vec4 *rows = &env[18 + 3 * (int)skin->bones[i]];
        sum += skin->weights[i] *
               (backwards ? rows[X] * vector[X] + rows[Y] * vector[Y] + rows[Z] * vector[Z]
                          : by_rows(rows[X], rows[Y], rows[Z], vector));
    }
    return sum;
}

static vec4 to_eye(vec4 vector)
{
    return transform(GL_MODELVIEW_MATRIX, vector);
}

static vec4 lit_color(vec4 object_normal)
{
    vec4 world = by_rows(env[92], env[91], env[90], to_eye(place)), color = env[93];
    vec4 facing = by_rows(env[92], env[91], env[90], unit3(to_eye(object_normal)));

    for (int b = 87; b > 87 - 5 * LIGHT_COUNT; b -= 5) {
        vec4 way = env[b] - world;
        float d = sqrtf(dot3(way, way)), share = fmaxf(dot3(facing, way) / d, 0);
        color += (env[b - 1] * env[95] + share * env[b - 2] * env[94]) /
                 dot3(env[b - 4], (vec4){1, d, d * d});
    }
    color[W] = env[94][W];
    return color;
}

static vec4 light_vector(void)
{
    return unit3(light - place);
}

static vec4 half_vector(void)
{
    return light_vector() + unit3(eye - place);
}

static vec4 attenuation(void)
{
    return (vec4){1, 1, 1} / (1 + falloff * dot3(light - place, light - place));
}

static float eye_distance(void)
{
    return sqrtf(dot3(to_eye(place), to_eye(place)));
}

/* A faulty output is right only after the repairs. Some faults need all four bones to show. */
enum output_kind { SOUND, FAULTY, UNDEFINED };

static void check_output(const char *input, float range, int components, vec4 expected,
                         enum output_kind kind)
{
    int error = probe(position, place, input, range, components, expected);

    if (expectation == NOTHING_DRAWN)
        CHECK_EQUAL(error, NOT_DRAWN);
    else if (expectation == ALL_RIGHT || kind == SOUND)
        CHECK_THAT(error <= PROBE_TOLERANCE, "%s is off by %d", input, error);
    else if (kind == FAULTY && skin == skins)
        CHECK_THAT(error >= CLEARLY_WRONG && error != NOT_DRAWN, "%s is off by %d", input, error);
}

static void check_lightmap(vec4 vector, enum output_kind attenuation_kind)
{
    vector[W] = 0;
    check_output("texcoord[0]", 1, 4, uv[0], SOUND);
    check_output("texcoord[1]", 2, 4, by_rows(frame[X], frame[Y], frame[Z], vector) + opaque_black,
                 SOUND);
    check_output("texcoord[2]", 1, 4, uv[1], SOUND);
    check_output("texcoord[3]", 1, 4, uv[0], SOUND);
    check_output("color", 1, 4, lit_color(normal), SOUND);
    check_output("color.secondary", 1, 3, attenuation(), attenuation_kind);
    check_output("fogcoord", FARTHEST, 1, (vec4){eye_distance()}, SOUND);
}

static void check_sphere_map(void)
{
    vec4 p = to_eye(place), n = unit3(to_eye(through_bones(normal, false)));
    vec4 r = unit3(p - 2 * dot3(n, p) * n), shifted = r + (vec4){0, 0, 1};
    float m = 2 * sqrtf(dot3(shifted, shifted));
    vec4 fog = {(eye_distance() - FOG_START) / (FOG_END - FOG_START)};

    check_output("texcoord[0]", 1, 4, uv[0], SOUND);
    check_output("texcoord[1]", 1, 4, (vec4){r[X] / m + 0.5f, r[Y] / m + 0.5f, 0, 1}, FAULTY);
    check_output("color", 1, 4, lit_color(through_bones(normal, false)), SOUND);
    check_output("color.secondary", 1, 1, fog, UNDEFINED);
    check_output("fogcoord", FARTHEST, 1, (vec4){eye_distance()}, SOUND);
}

static void check_bump_light(void)
{
    vec4 t = through_bones(frame[X], false), b = through_bones(frame[Y], false);
    vec4 n = through_bones(frame[Z], false);

    check_output("texcoord[1]", 1, 3, by_rows(t, b, n, light_vector()), FAULTY);
    check_output("texcoord[2]", 2, 3, by_rows(t, b, n, half_vector()), FAULTY);
    check_output("texcoord[3]", 1, 4, uv[0], SOUND);
    check_output("color", 1, 4, opaque_black, UNDEFINED);
    check_output("color.secondary", 1, 3, attenuation(), SOUND);
    check_output("fogcoord", FARTHEST, 1, (vec4){eye_distance()}, UNDEFINED);
}

static void check_normal_map(void)
{
    check_output("texcoord[0]", 1, 4, uv[0], SOUND);
    check_output("texcoord[1]", 1, 4, uv[0], UNDEFINED);
    check_output("texcoord[2]", 1, 3, through_bones(light_vector(), true), FAULTY);
    check_output("texcoord[3]", 2, 3, through_bones(half_vector(), true), FAULTY);
    check_output("color", 1, 4, opaque_black, UNDEFINED);
    check_output("fogcoord", FARTHEST, 1, (vec4){eye_distance()}, FAULTY);
}

static void check_sample(enum sample sample, const char *old, const char *replacement,
                         enum expectation expected)
{
    char *text = sample_text(sample, old, replacement);

    expectation = expected;
    CHECK_EQUAL(load_program(text), expected == NOTHING_DRAWN ? GL_INVALID_OPERATION : GL_NO_ERROR);
    free(text);
    for (skin = skins; skin < skins + COUNT_OF(skins); skin++) {
        set_attributes();
        place = sample < SAMPLE_SPHERE_MAP ? position : through_bones(position, false);
        if (sample == SAMPLE_DIFFUSE_LIGHTMAP)
            check_lightmap(light_vector(), SOUND);
        else if (sample == SAMPLE_SPECULAR_LIGHTMAP)
            check_lightmap(half_vector(), FAULTY);
        else if (sample == SAMPLE_SPHERE_MAP)
            check_sphere_map();
        else
            (sample == SAMPLE_BUMP_LIGHT ? check_bump_light : check_normal_map)();
    }
}

CASE_WITH(repaired_programs_follow_their_formulas, "KOTORGL_PROFILE=kotor")
{
    open_probe();
    set_parameters();
    for (int sample = 0; sample < SAMPLE_COUNT; sample++)
        check_sample(sample, NULL, NULL, ALL_RIGHT);
    CHECK_EQUAL(count_log_lines("info: vertex program of"), SAMPLE_COUNT);

    /* One match too many: these are translated and keep their faults. */
    check_sample(SAMPLE_SPECULAR_LIGHTMAP, "DST R2", "DST R2,R0,R0;DST R2", FAULTS_SHOW);
    check_sample(SAMPLE_SPHERE_MAP, "ADD R4", "ADD R4,R2,R10;ADD R4", FAULTS_SHOW);
    CHECK_EQUAL(count_log_lines("sphere map not applied (ADDs of R10 and R2 into R4: 2, not 1)"),
                1);
}

CASE_WITH(unrepaired_programs_vanish_or_are_wrong, "KOTORGL_PROFILE=kotor KOTORGL_REPAIRS=off")
{
    open_probe();
    set_parameters();
    for (int sample = 0; sample < SAMPLE_COUNT; sample++)
        check_sample(sample, NULL, NULL, sample <= SAMPLE_SPHERE_MAP ? NOTHING_DRAWN : FAULTS_SHOW);
    CHECK_EQUAL(count_log_lines("vertex program of"), 0);
}
