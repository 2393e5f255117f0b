#include "ati_formulas.h"

#include <stdio.h>

#define REFLECTION "rgb = mix(T1.rgb, T0.rgb * P.rgb, T0.a); a = C[0].a;"
#define OWN_FOG "rgb = mix(rgb, C[1].rgb, S.r);"
#define LIT_REFLECTION "rgb = T0.rgb * (P.rgb + T1.rgb) + T2.rgb * (1.0 - T0.a); a = C[0].a;"
#define BUMP_SHINY(normal, light, half, diffuse)                                           \
    "float d = dot(ex(" normal "), ex(" light ")), h = dot(ex(" normal "), ex(" half "));" \
    "vec3 base = clamp(P.rgb + d * S, 0.0, 1.0) * " diffuse ".rgb;"                        \
    "vec3 shine = pow(abs(h), 8.0) * S * C[0].rgb * (1.0 - " diffuse ".a);"                \
    "rgb = clamp(base + shine, 0.0, 1.0); a = P.a;"
#define FOUR_TAPS "vec4 sum = T0 * C[0] + T1 * C[1] + T2 * C[2] + T3 * C[3]; rgb = sum.rgb;"
#define THREE_DOTS "vec3 k = T0.rgb * mat3(C[0].rgb, C[1].rgb, C[2].rgb);"
#define CURVES                                                                            \
    THREE_DOTS "rgb = (texture1D(unit1, k.x) + texture1D(unit2, k.y) + texture1D(unit3, " \
               "k.z)).rgb;"

const struct formula formulas[FORMULA_COUNT] = {
    {"lightmap", "22", "rgb = T0.rgb * (P.rgb + T1.rgb); a = P.a * T0.a;"},
    {"envMapBlend", "22", REFLECTION OWN_FOG},
    {"envMapBlend", "2C", REFLECTION OWN_FOG},
    {"envMap", "22", REFLECTION},
    {"envMap", "2C", REFLECTION},
    {"bumpShinyA", "2CC2", BUMP_SHINY("T0", "T1", "T2", "T3")},
    {"bumpShinyB", "22CC", BUMP_SHINY("T1", "T2", "T3", "T0")},
    {"envThreeTex", "222", LIT_REFLECTION},
    {"envThreeTex", "22C", LIT_REFLECTION},
    {"normalTransform", "2CCCCC",
     "vec3 N = ex(T0) * mat3(ex(T1), ex(T2), ex(T3)), E = ex(T4);"
     "vec4 V = textureCube(unit5, 2.0 * dot(N, E) * N - dot(N, N) * E);"
     "rgb = V.rgb; a = V.a * C[0].a;"},
    {"flat", "", "rgb = P.rgb; a = P.a;"},
    {"diffuseBlend", "2", "rgb = T0.rgb * P.rgb; a = P.a;" OWN_FOG},
    {"softShadow", "2222", FOUR_TAPS "a = sum.a;"},
    {"overbrighten", "2111", CURVES "a = P.a;"},
    /* The game leaves this alpha undefined. Mesa gives the normal map's. */
    {"forceDistortion", "222",
     "vec2 place = ex(T0) * mat2x3(gl_TexCoord[1].xyz, gl_TexCoord[2].xyz);"
     "rgb = texture2D(unit2, place).rgb; a = T0.a;"},
    {"filmNoise", "22", "rgb = T0.rgb + T1.rgb; a = 1.0;"},
    {"accumulationBlur", "22", "rgb = (T0 * C[0] + T1 * C[1]).rgb; a = C[0].a;"},
    {"saturation", "2", THREE_DOTS "rgb = mat3(C[3].rgb, C[4].rgb, C[5].rgb) * k; a = T0.a;"},
    {"perPixelFlare", "2111", CURVES "a = 1.0;"},
    {"decal", "2", "rgb = T0.rgb; a = 1.0;"},
    {"decal4", "2222", FOUR_TAPS "a = P.a;"},
};

static const char main_function[] =
    "uniform vec4 C[6];\n"
    "uniform int fog;\n"
    "vec3 ex(vec4 texel) { return 2.0 * texel.rgb - 1.0; }\n"
    "float clarity(float z) {\n"
    "    if (fog == 1) return (gl_Fog.end - z) / (gl_Fog.end - gl_Fog.start);\n"
    "    if (fog == 2) return exp(-gl_Fog.density * z);\n"
    "    if (fog == 3) return exp(-pow(gl_Fog.density * z, 2.0));\n"
    "    return 1.0;\n"
    "}\n"
    "void main() {\n"
    "    vec4 P = gl_Color;\n"
    "    vec3 S = gl_SecondaryColor.rgb, rgb;\n"
    "    float a, f = clamp(clarity(abs(gl_FogFragCoord)), 0.0, 1.0);\n";

void write_glsl(const struct formula *formula, char text[MAX_GLSL_TEXT])
{
    int length = snprintf(text, MAX_GLSL_TEXT, "#version 120\n");
    for (int unit = 0; formula->targets[unit]; unit++) {
        char target = formula->targets[unit];
        const char *type = target == '1' ? "1D" : target == '2' ? "2D" : "Cube";
        const char *components = target == '1' ? "s" : target == '2' ? "st" : "stp";
        length += snprintf(text + length, MAX_GLSL_TEXT - length,
                           "uniform sampler%s unit%d;\n"
                           "#define T%d texture%s(unit%d, gl_TexCoord[%d].%s)\n",
                           type, unit, unit, type, unit, unit, components);
    }
    snprintf(text + length, MAX_GLSL_TEXT - length,
             "%s    %s\n    gl_FragColor = vec4(mix(gl_Fog.color.rgb, rgb, f), a);\n}\n",
             main_function, formula->body);
}
