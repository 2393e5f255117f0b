#include "samples.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* clang-format off */
#define ONE_LIGHT(place, ambient, diffuse, attenuation) \
    "SUB vReg0, program.env[" place "], vReg1;DP3 vReg0.w, vReg0, vReg0;\n" \
    "RSQ vReg3.w, vReg0.w;DP3 vReg2.w, vReg0, vReg2;MUL vReg2.w, vReg2.w, vReg3.w;\n" \
    "MAX vReg2.w, vReg2.w, 0.0;DST vReg0, vReg0.w, vReg3.w;\n" \
    "DP3 vReg0.w, vReg0, program.env[" attenuation "];RCP vReg0.w, vReg0.w;\n" \
    "MUL vReg3, program.env[" diffuse "], program.env[94];MUL vReg3, vReg3, vReg2.w;\n" \
    "MAD vReg3, program.env[" ambient "], program.env[95], vReg3;\n" \
    "MAD vFinalColour.xyz, vReg3, vReg0.w, vFinalColour;"

#define TO_WORLD(c, row) \
    "DP4 vReg1." c ", vReg10, program.env[" row "]; DP3 vReg2." c ", vNormalWorld, " \
    "program.env[" row "];"

#define LIGHT_CODE \
    TO_WORLD("x", "92") TO_WORLD("y", "91") TO_WORLD("z", "90") \
    "MOV vFinalColour.xyz, program.env[93];MOV vFinalColour.w, program.env[94];" \
    ONE_LIGHT("87", "86", "85", "83") ONE_LIGHT("82", "81", "80", "78") \
    ONE_LIGHT("77", "76", "75", "73") "MOV result.color.front.primary.xyzw, vFinalColour;END"

/* Leaves the eye-space position in R10, the normal in R11 and the distance in R1.w. */
#define NV_PLACE(position, normal) \
    "DP4 o[HPOS].w," position ",c[3];DP4 o[HPOS].z ," position " , c[2];" \
    "DP4 o[ HPOS ].y,\t" position ",c[1];DP4 o[HPOS].x, " position ", c[ 0 ];" \
    "DP4 R10.w," position ",c[11];DP4 R10.z," position ",c[10];" \
    "DP4 R10.y," position ",c[9];DP4 R10.x," position ",c[8];" \
    "DP3 R11.z," normal ",c[10];DP3 R11.y," normal ",c[9];DP3 R11.x," normal ",c[8];" \
    "DP3 R8.x,R11,R11;RSQ R8.x,R8.x;MUL R11.xyz,R8.x,R11;" \
    "DP3 R8.x,R10,R10;RSQ R8.y,R8.x;MUL R1.w,R8.x,R8.y;MOV o[FOGC].x,R1.w;"

#define LIGHTMAP(mask, half_vector) \
    "!!VP1.0 # a lightmap; with a bump \xa9\n" NV_PLACE("v[OPOS]", "v[NRML]") \
    "MOV R7,v[COL0];MOV o[TEX3],v[TEX0];MOV o[TEX2] ,v[TEX1];MOV o[TEX0],v[8];" \
    "ADD R0,-v[OPOS],c[12];DP3 R0.w,R0,R0;RSQ R5.y,R0.w;MUL R0" mask ",R5.y,R0;" \
    "DST R2,R0.w,R5.y;DP3 R2.x,c[14],R2;RCP o[COL1],R2.x;" half_vector \
    "DP3 o[TEX1].x,R0,v[TEX4];DP3 o[TEX1].y,R0,v[TEX5];DP3 o[TEX1].z,R0,v[TEX6];" LIGHT_CODE

#define NV_BONE(c, place) \
    "ARL A0.x,R7." c ";DP4 " place ".z,v[OPOS],c[A0.x +20];DP4 " place ".y,v[OPOS],c[A0.x+ 19];" \
    "DP4 " place ".x,v[OPOS],c[ A0.x + 18 ];MAD R0.xyz,v[WGHT]." c "," place ",R0;" \
    "DP3 R8.z,v[NRML],c[A0.x+20];DP3 R8.y,v[NRML],c[A0.x+19];DP3 R8.x,v[NRML],c[A0.x+18];" \
    "MAD R9.xyz,v[WGHT]." c ",R8,R9;"

#define ARB_START \
    "!!ARBvp1.0ATTRIB place=vertex.position;ATTRIB vWght = vertex.attrib[1]\n" \
    ";\tPARAM clip[4]={state.matrix.mvp};PARAM mvMatrix[] = { state.matrix.modelview[0] }\n" \
    ";PARAM low[9] = {{0, -1.5e0, .5}, state.matrix.texture[1].row[2], program.env[8..14]};" \
    "PARAM numbers=program.env[16];PARAM rows[54]={program.env[15 .. 68]};ADDRESS bone;\n" \
    "TEMP vReg0,vReg1,vReg2,vReg3,vReg4,vReg5,vReg6,vReg7,vReg8,vReg9,vReg10;\n" \
    "OUTPUT last=result.texcoord[3];OUTPUT unwritten=result.color;\n" \
    "MUL vReg7,numbers.z,vertex.attrib[4];MOV vReg0,numbers.xxxw;MOV vReg4,numbers.x;" \
    "MOV vReg5,numbers.x;MOV vReg6,numbers.x; # END is not here\n" \
    "MOV result.texcoord,vertex.texcoord;MOV last,vertex.texcoord[0];"

#define MOVE(operation, vector) \
    operation " vReg8.z," vector ",rows[bone.x+5];" operation " vReg8.y," vector \
    ",rows[bone.x +4];\t" operation " vReg8.x," vector ",rows[ bone.x + 3 ];"

#define ARB_BONE(c) \
    "ARL bone.x,vReg7." c ";" MOVE("DP4", "place") "MAD vReg0.xyz,vWght." c ",vReg8,vReg0;"

#define UNIT_VECTOR(to, from) \
    "ADD " to ",-vReg0," from ";DP3 vReg3.x," to "," to ";RSQ vReg3.y,vReg3.x;" \
    "MUL " to "," to ",vReg3.y;"

/* The light vector in vReg1, the half vector in vReg2, the light's squared distance in vReg3.x. */
#define ARB_PLACE \
    "DP4 result.position.w,vReg0,clip[3];DP4 result.position.z,vReg0,clip[2];" \
    "DP4 result.position.y,vReg0,clip[1];DP4 result.position.x,vReg0,clip[0]\n;" \
    UNIT_VECTOR("vReg2", "low[7]") UNIT_VECTOR("vReg1", "low[6]") "ADD vReg2,vReg1,vReg2;"

#define FRAME_BONE(c, third_axis) \
    ARB_BONE(c) MOVE("DP3", "vertex.attrib[12]") "MAD vReg4.xyz,vWght." c ",vReg8,vReg4;" \
    MOVE("DP3", "vertex.attrib[13]") "MAD vReg5.xyz,vWght." c ",vReg8,vReg5;" \
    MOVE("DP3", "vertex.attrib[14]") "MAD " third_axis ".xyz,vWght." c ",vReg8,vReg6;"

#define TO_FRAME(set, vector) \
    "DP3 result.texcoord[" set "].x," vector ",vReg4;DP3 result.texcoord[" set "].y," vector \
    ",vReg5;DP3 result.texcoord[" set "].z," vector ",vReg6;"

#define TURN_BACK(vector, sum, weight) \
    "MOV vReg9," vector ";SUB  vReg9 ,vReg9,\tvReg5;MUL vReg8,vReg9.z,rows[bone.x+5];" \
    "MAD vReg8,vReg9.y,rows[bone.x+4],vReg8;MAD vReg8,vReg9.x,rows[bone.x+3],vReg8;" \
    "MAD " sum ".xyz,vWght." weight ",vReg8," sum "\n;"

#define BACK_BONE(c, half_weight) \
    "ARL bone.x,vBoneIndices." c ";MOV vReg5.x,rows[bone.x+3].w;MOV vReg5.y,rows[bone.x+4].w;" \
    "MOV vReg5.z,rows[bone.x+5].w;" \
    TURN_BACK("vLightVectorWS", "vReg4", c) TURN_BACK("vReg2", "halfway", half_weight)

static const char *const texts[SAMPLE_COUNT] = {
    [SAMPLE_DIFFUSE_LIGHTMAP] = LIGHTMAP(".xyz", ""),

    [SAMPLE_SPECULAR_LIGHTMAP] = LIGHTMAP("",
        "ADD R3,-v[OPOS],c[13];DP3 R3.w,R3,R3;RSQ R3.w,R3.w;MAD R0.xyz,R3.w,R3,R0;"),

    [SAMPLE_SPHERE_MAP] = "!!VP1.0# four bones and a sphere map\r\nMUL R7,c[16].z,v[COL1];"
        NV_BONE("x", "R1") NV_BONE("y", "R2") NV_BONE("z", "R3") NV_BONE("w", "R4")
        "MOV R0.w,c[16];" NV_PLACE("R0", "R9")
        "DP3 R8.x,R10,R11;MUL R8.x,R8.x,c[16].y;MUL R2,R8.x,R11;ADD R4,- R2,R10;"
        "ADD R8,c[16].xxwx,R4;DP3 R8.x,R8,R8;RSQ R8.x,R8.x;MUL R5.x,R8.x,c[17].w;"
        "MAD R6.y,R3.y,R5.x,c[17].w;MAD R6.x , R5.x , R3.x , c[17].w;"
        "MOV o[TEX1],R6;MOV o[TEX0],v[TEX0];" LIGHT_CODE,

    [SAMPLE_BUMP_LIGHT] = ARB_START
        FRAME_BONE("x", "vReg6") FRAME_BONE("y", "vReg6") FRAME_BONE("z", "vReg6")
        FRAME_BONE("w", "vReg10") ARB_PLACE TO_FRAME("1", "vReg1") TO_FRAME("2", "vReg2")
        "DST vReg3,vReg3.x,vReg3.y;DP3 vReg3.x,low[8],vReg3;"
        "RCP result.color.front.secondary,vReg3.x;DP4 vReg10.z,vReg0,mvMatrix[2];"
        "DP4 vReg10.y,vReg0,mvMatrix[1];DP4 vReg10.x,vReg0,mvMatrix[0];END",

    [SAMPLE_NORMAL_MAP] = ARB_START
        "ALIAS vBoneIndices=vReg7;ALIAS vLightVectorWS =vReg1;ALIAS halfway= vReg6;"
        ARB_BONE("x") ARB_BONE("y") ARB_BONE("z") ARB_BONE("w") ARB_PLACE
        BACK_BONE("w", "w") BACK_BONE("z", "z") BACK_BONE("y", "y") BACK_BONE("x", "zzzz")
        "MOV result.texcoord[2],vReg4;MOV result.texcoord[3],vReg6;"
        "DP4 vReg10.z,vReg0,low[4];DP4 vReg10.y,program.env[9],vReg0;DP4 vReg10.x,vReg0,low[2];"
        "DP3 vReg3.x,vReg10,vReg10;RSQ vReg3.x,vReg3.x;RCP result.fogcoord.x,vReg3.x;END",
};
/* clang-format on */

char *sample_text(enum sample sample, const char *old, const char *replacement)
{
    const char *text = texts[sample], *place = old ? strstr(text, old) : text;
    size_t size = strlen(text) + (old ? strlen(replacement) : 0) + 1;
    char *result = malloc(size);

    if (!place || !result) {
        printf("cannot make sample %d with \"%s\" replaced\n", sample, old ? old : "");
        exit(2);
    }
    snprintf(result, size, "%.*s%s%s", (int)(place - text), text, old ? replacement : "",
             place + (old ? strlen(old) : 0));
    return result;
}
