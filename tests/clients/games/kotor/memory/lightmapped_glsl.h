/* What a GeForce computes in modes 8 and 9. */
#pragma once

#define LIGHTMAPPED_GLSL(formula)                                 \
    "#version 120\n"                                              \
    "#define sat(x) clamp(x, 0.0, 1.0)\n"                         \
    "uniform sampler2D unit0, unit2, unit3;\n"                    \
    "uniform samplerCube unit1;\n"                                \
    "uniform vec4 con0, con1;\n"                                  \
    "void main() {\n"                                             \
    "    vec3 t0 = texture2D(unit0, gl_TexCoord[0].st).rgb;\n"    \
    "    vec3 t1 = textureCube(unit1, gl_TexCoord[1].stp).rgb;\n" \
    "    vec3 t2 = texture2D(unit2, gl_TexCoord[2].st).rgb;\n"    \
    "    vec3 t3 = texture2D(unit3, gl_TexCoord[3].st).rgb;\n"    \
    "    vec3 P = gl_Color.rgb, S = gl_SecondaryColor.rgb;\n"     \
    "    vec3 C0 = sat(con0.rgb), C1 = sat(con1.rgb);\n"          \
    "    float d = sat(dot(2.0 * t0 - 1.0, 2.0 * t1 - 1.0));\n"   \
    "    gl_FragColor = vec4(" formula ", 1.0);\n"                \
    "}\n"

#define DIFFUSE_GLSL LIGHTMAPPED_GLSL("sat(sat(sat(d * C1 * S + P) + t2) * t3)")
#define SPECULAR_GLSL LIGHTMAPPED_GLSL("sat(sat(t2 * t3 + P * t3) + d * C0 * S)")
