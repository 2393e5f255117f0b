#include "programs.h"

#include <string.h>

#include "extensions.h"
#include "fail.h"

/* clang-format off */
#define BEGIN(option) \
    "!!ARBvp1.0\n" option \
    "PARAM eye = program.env[13];\n" \
    "PARAM projection[4] = {state.matrix.mvp};\n" \
    "TEMP place, normal, view, color, t;\n"

/* For a later pass over a mesh that fixed function has drawn: the depths must be equal. */
#define SAME_POSITION "OPTION ARB_position_invariant;\n"

#define PROJECT(place) \
    "DP4 result.position.x, projection[0], " place ";\n" \
    "DP4 result.position.y, projection[1], " place ";\n" \
    "DP4 result.position.z, projection[2], " place ";\n" \
    "DP4 result.position.w, projection[3], " place ";\n" \
    "MOV result.texcoord[0], vertex.texcoord[0];\n"

/* Leaves the unit vector to the eye in view.xyz, and the amount of linear fog in view.w. */
#define VIEW(place) \
    "SUB view, eye, " place ";\n" \
    "DP3 t.x, view, view;\n" \
    "RSQ t.y, t.x;\n" \
    "MUL view, view, t.y;\n" \
    "MUL t.x, t.x, t.y;\n" \
    "MOV result.fogcoord.x, t.x;\n" \
    "SUB t.x, t.x, state.fog.params.y;\n" \
    "MUL view.w, t.x, state.fog.params.w;\n"

#define BONE(c) \
    "ARL bone.x, rows." c ";\n" \
    "MAD row0, bones[bone.x], vertex.attrib[1]." c ", row0;\n" \
    "MAD row1, bones[bone.x + 1], vertex.attrib[1]." c ", row1;\n" \
    "MAD row2, bones[bone.x + 2], vertex.attrib[1]." c ", row2;\n"

#define LIGHT(position, diffuse, attenuation) \
    "SUB row0, program.env[" position "], place;\n" \
    "DP3 t.x, row0, row0;\n" \
    "RSQ t.y, t.x;\n" \
    "DST row1, t.x, t.y;\n" \
    "DP3 t.z, row1, program.env[" attenuation "];\n" \
    "RCP t.z, t.z;\n" \
    "DP3 t.w, row0, normal;\n" \
    "MUL t.w, t.w, t.y;\n" \
    "MAX t.w, t.w, numbers.x;\n" \
    "MUL t.w, t.w, t.z;\n" \
    "MAD color.xyz, program.env[" diffuse "], t.w, color;\n"

#define LIGHTS \
    "MOV color, program.env[93];\n" \
    LIGHT("87", "85", "83") LIGHT("82", "80", "78") LIGHT("77", "75", "73") \
    "MOV result.color, color;\n"

/* The secondary colour carries the fog, for the shaders that blend it themselves. */
#define LIT_SKIN \
    "PARAM numbers = program.env[16];\n" \
    "PARAM bones[51] = {program.env[18..68]};\n" \
    "ADDRESS bone;\n" \
    "TEMP rows, row0, row1, row2;\n" \
    "MUL rows, vertex.attrib[4], numbers.z;\n" \
    "MOV row0, numbers.x;\n" \
    "MOV row1, numbers.x;\n" \
    "MOV row2, numbers.x;\n" \
    BONE("x") BONE("y") BONE("z") BONE("w") \
    "DP4 place.x, row0, vertex.position;\n" \
    "DP4 place.y, row1, vertex.position;\n" \
    "DP4 place.z, row2, vertex.position;\n" \
    "MOV place.w, numbers.w;\n" \
    "DP3 normal.x, row0, vertex.normal;\n" \
    "DP3 normal.y, row1, vertex.normal;\n" \
    "DP3 normal.z, row2, vertex.normal;\n" \
    "MOV normal.w, numbers.x;\n" \
    PROJECT("place") VIEW("place") \
    "MOV result.color.secondary, view.w;\n" \
    LIGHTS

#define NV_BONE(part) \
    "ARL A0.x,R7." part ";MAD R4,c[A0.x+18],v[WGHT]." part ",R4;" \
    "MAD R5,c[A0.x +19],v[WGHT]." part ",R5;MAD R6,c[A0.x + 20],v[WGHT]." part ",R6;"

#define NV_ROWS(operation, to, x, y, z, from) \
    operation " " to ".x," x "," from ";" operation " " to ".y," y "," from ";" \
    operation " " to ".z," z "," from ";"

static const char *const texts[] = {
    [PROGRAM_SKIN] = BEGIN("") LIT_SKIN "END",

    [PROGRAM_SHINY_SKIN] = BEGIN("") LIT_SKIN
        "DP3 t.x, normal, view;\n"
        "MUL t.x, t.x, numbers.y;\n"
        "MAD result.texcoord[1].xyz, normal, t.x, -view;\n"
        "MOV result.texcoord[1].w, numbers.w;\n"
        "END",

    [PROGRAM_WATER] = BEGIN(SAME_POSITION)
        "MOV result.texcoord[0], vertex.texcoord[0];\n"
        "MOV result.texcoord[1], vertex.attrib[12];\n"
        "MOV result.texcoord[2], vertex.attrib[13];\n"
        "MOV result.texcoord[3], vertex.attrib[14];\n"
        "SUB result.texcoord[4], eye, vertex.position;\n"
        "END",

    [PROGRAM_FOG] = BEGIN(SAME_POSITION) VIEW("vertex.position")
        "MOV result.color.xyz, state.fog.color;\n"
        "MOV result.color.w, view.w;\n"
        "END",

    /* From a scale (a, b) in set 1 and a place (s, t) in set 2: (a, 0, s) and (0, b, t). */
    [PROGRAM_DISTORTION] = BEGIN("") PROJECT("vertex.position")
        "PARAM pick = program.env[15];\n"
        "MUL t, vertex.texcoord[1], pick.yxxy;\n"
        "MAD result.texcoord[1], vertex.texcoord[2].x, pick.xxyx, t;\n"
        "MUL t, vertex.texcoord[1], pick.xyxy;\n"
        "MAD result.texcoord[2], vertex.texcoord[2].y, pick.xxyx, t;\n"
        "END",

    /* Like the game's, this is VP1.0 with ARB lighting after it, which no driver loads. It also has
     * the same faults: R4 is not normalised, R3 stands for R4 twice, and there is no fog amount. */
    [PROGRAM_SPHERE_SKIN] = "!!VP1.0 # a skin with a sphere map\n"
        "MUL R7,c[16].z,v[COL1];" NV_BONE("x") NV_BONE("y") NV_BONE("z") NV_BONE("w")
        NV_ROWS("DP4", "R0", "R4", "R5", "R6", "v[OPOS]") "MOV R0.w,c[16];"
        NV_ROWS("DP3", "R3", "R4", "R5", "R6", "v[NRML]")
        NV_ROWS("DP4", "o[HPOS]", "c[0]", "c[1]", "c[2]", "R0") "DP4 o[HPOS].w,c[3],R0;"
        NV_ROWS("DP4", "R10", "c[8]", "c[9]", "c[10]", "R0")
        NV_ROWS("DP3", "R11", "c[8]", "c[9]", "c[10]", "R3")
        "DP3 R8.x,R10,R11;MUL R8.x,R8.x,c[16].y;MUL R2,R8.x,R11;ADD R4,-R2,R10;"
        "ADD R8,c[16].xxwx,R4;DP3 R8.x,R8,R8;RSQ R8.x,R8.x;RCP R8.w,c[16].y;MUL R5.x,R8.x,R8.w;"
        "MAD R6.y,R3.y,R5.x,R8.w;MAD R6.x,R3.x,R5.x,R8.w;MOV o[TEX1].xy,R6;MOV o[TEX0],v[TEX0];"
        "DP3 R8.x,R10,R10;RSQ R8.y,R8.x;MUL R1.w,R8.x,R8.y;MOV o[FOGC].x,R1.w;"
        "ALIAS place = R0;ALIAS normal = R3;ALIAS row0 = R4;ALIAS row1 = R5;ALIAS t = R8;"
        "ALIAS color = R9;PARAM numbers = program.env[16];\n" LIGHTS "END",
};
/* clang-format on */

static GLuint names[COUNT(texts)];

void build_programs(enum program first, enum program last)
{
    for (enum program i = first; i <= last && i < COUNT(texts); i++) {
        glGenProgramsARB(1, &names[i]);
        glBindProgramARB(GL_VERTEX_PROGRAM_ARB, names[i]);
        glProgramStringARB(GL_VERTEX_PROGRAM_ARB, GL_PROGRAM_FORMAT_ASCII_ARB, strlen(texts[i]),
                           texts[i]);

        /* The game reads this string with no test for NULL. It may hold a mere warning. */
        const char *message = (const char *)glGetString(GL_PROGRAM_ERROR_STRING_ARB);
        GLint position = -1;
        if (*message)
            glGetIntegerv(GL_PROGRAM_ERROR_POSITION_ARB, &position);
        /* Without the layer's repairs the VP1.0 program is refused, and its skins vanish as the
         * game's do. */
        if (position >= 0 && i != PROGRAM_SPHERE_SKIN)
            fail(STATUS_FAILED, "the driver refuses vertex program %d: %s", i, message);
    }
}

void delete_programs(enum program first, enum program last)
{
    for (enum program i = first; i <= last; i++) {
        if (glIsProgramARB(names[i]))
            glDeleteProgramsARB(1, &names[i]);
    }
}

void use_program(enum program program)
{
    glEnable(GL_VERTEX_PROGRAM_ARB);
    glBindProgramARB(GL_VERTEX_PROGRAM_ARB, names[program]);
}

void set_parameter(int index, vec4 value)
{
    glProgramEnvParameter4fARB(GL_VERTEX_PROGRAM_ARB, index, value[X], value[Y], value[Z],
                               value[W]);
}
