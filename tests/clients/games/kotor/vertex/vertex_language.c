/* All of VP1.0, against the definitions of NV_vertex_program. */
#include <math.h>
#include <stdio.h>

#include "probe.h"

enum { RANGE = 4 };

static const vec4 origin = {0, 0, 0, 1};
static const vec4 a = {0.5f, 1.25f, -0.75f, 2}, b = {-1.5f, 1.25f, 0.25f, 0.5f};

static void check_shown(const char *statements, const char *input, int components, vec4 expected)
{
    char text[512];

    snprintf(text, sizeof text,
             "!!VP1.0\nDP4 o[HPOS].x,c[0],v[0];DP4 o[HPOS].y,c[1],v[0];DP4 o[HPOS].z,c[2],v[0];"
             "DP4 o[HPOS].w,c[3],v[OPOS];%s;END",
             statements);
    CHECK_THAT(load_program(text) == GL_NO_ERROR, "%s does not load", statements);
    int error = probe(origin, origin, input, RANGE, components, expected);
    CHECK_THAT(error <= PROBE_TOLERANCE, "%s is off by %d", statements, error);
}

static void check_result(const char *statements, vec4 expected)
{
    check_shown(statements, "texcoord[0]", 4, expected);
}

static void check_operations(void)
{
    const vec4 ones = {1, 1, 1, 1};
    const struct {
        const char *statements;
        vec4 expected;
    } cases[] = {
        {"MOV o[TEX0],-c[4].wzxy", {-a[W], -a[Z], -a[X], -a[Y]}},
        {"ADD o[TEX0],c[4],-v[6]", a - b},
        {"MUL o[TEX0],c[4].y,v[6]", a[Y] * b},
        {"MAD o[TEX0],c[4],v[6],-c[4]", a * b - a},
        {"DP3 o[TEX0],c[4],v[6]", ones * dot3(a, b)},
        {"DP4 o[TEX0],c[4],v[6]", ones * (dot3(a, b) + a[W] * b[W])},
        {"DST o[TEX0],c[4],v[6]", {1, a[Y] * b[Y], a[Z], b[W]}},
        {"MIN o[TEX0],c[4],v[6]", {b[X], a[Y], a[Z], b[W]}},
        {"MAX o[TEX0],c[4],v[6]", {a[X], a[Y], b[Z], a[W]}},
        {"SLT o[TEX0],c[4],v[6]", {0, 0, 1, 0}},
        {"SGE o[TEX0],c[4],v[6]", {1, 1, 0, 1}},
        {"RCP o[TEX0],c[4].z", ones / a[Z]},
        {"RSQ o[TEX0],c[4].z", ones / sqrtf(-a[Z])},
        {"EXP o[TEX0],c[4].y", {2, 0.25f, exp2f(a[Y]), 1}},
        {"LOG o[TEX0],c[4].z", {-1, 1.5f, log2f(-a[Z]), 1}},
        {"LIT o[TEX0],c[4]", {1, a[X], powf(a[Y], a[W]), 1}},
        {"ARL A0.x,v[6].x;MOV o[TEX0],c[A0.x+6]", a},
        {"ARL A0.x,c[95].x;MOV o[TEX0],c[A0.x-64]", a},
        {"ARL A0.x,c[95].y;MOV o[TEX0],c[A0.x]", a},
        {"ARL A0.x,c[4].w;DP4 o[TEX0],c[A0.x+7],v[0]",
         ones * transform(GL_MODELVIEW_MATRIX, origin)[Y]},
        /* Registers start with known values. */
        {"MOV o[TEX0],c[A0.x+4]", a},
        {"MOV o[TEX0].y,c[4]", {0, a[Y], 0, 1}},
        {"MOV R7.xw,c[4];MOV o[TEX0],R7", {a[X], 0, 0, a[W]}},
    };

    set_env(4, a);
    set_env(95, (vec4){68, 4});
    set_attribute(6, b);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_result(cases[i].statements, cases[i].expected);
}

static void set_input(int number, vec4 value)
{
    if (number == 2)
        glNormal3f(value[X], value[Y], value[Z]);
    else if (number == 3)
        glColor3f(value[X], value[Y], value[Z]);
    else if (number == 5)
        glFogCoordf(value[X]);
    else if (number >= 8 && number < 12)
        glMultiTexCoord3fARB(GL_TEXTURE0 + number - 8, value[X], value[Y], value[Z]);
    else
        set_attribute(number, value);
}

/* Each input, by name and by number, through a temporary to an output. */
static void check_registers(void)
{
    static const char *const names[] = {"OPOS", "WGHT", "NRML", "COL0", "COL1", "FOGC",
                                        "6",    "7",    "TEX0", "TEX1", "TEX2", "TEX3",
                                        "TEX4", "TEX5", "TEX6", "TEX7"};
    char statements[128], input[32];

    for (int i = 1; i < (int)COUNT_OF(names); i++) {
        vec4 value = {0.25f * i - 2.1f, 1, -0.5f, 1};
        set_input(i, value);
        snprintf(statements, sizeof statements, "MOV R%d,v[%s];ADD o[TEX%d],R%d,v[%d]", i % 12,
                 names[i], i % 8, i % 12, i);
        snprintf(input, sizeof input, "texcoord[%d]", i % 8);
        check_shown(statements, input, i == 5 ? 1 : 3, 2 * value);
    }
    check_shown("MOV o[COL0],c[4].x;MOV o[BFC0],R0", "color", 4, (vec4){0.5f, 0.5f, 0.5f, 0.5f});
    check_shown("MOV o[COL1],-c[4].z;MOV o[BFC1],R0", "color.secondary", 1, (vec4){-a[Z]});
    check_shown("MOV o[FOGC],c[4].w;MOV o[PSIZ].x,c[4].w", "fogcoord", 1, (vec4){a[W]});
    check_shown("MOV R0,R1", "color", 4, origin);
    check_shown("MOV R0,R1", "fogcoord", 1, origin);
}

CASE_WITH(every_operation_and_register_of_vp1, "KOTORGL_PROFILE=kotor")
{
    open_probe();
    check_operations();
    check_registers();
}
