#include "geforce_formulas.h"

#include <string.h>

#define SAT(x) "clamp(" x ", 0.0, 1.0)"
#define REFLECTION "rgb = " SAT("T0.rgb * P.rgb + T1.rgb * (1.0 - T0.a)") "; a = C[0].a;"
#define OWN_FOG "rgb = mix(rgb, C[1].rgb, S.r);"

/* clang-format off */
#define BUMP_SHINY(normal, light, half, diffuse) \
    "float d = " SAT("dot(ex(" normal "), ex(" light "))") ";" \
    "float h = " SAT("dot(ex(" normal "), ex(" half "))") ", g = step(0.5, " half ".b);" \
    "vec3 base = " diffuse ".rgb * " SAT("P.rgb + d * C[1].rgb * S") ";" \
    "vec3 shine = g * pow(h, 16.0) * C[0].rgb * S * (1.0 - " diffuse ".a);" \
    "rgb = " SAT("base + shine") "; a = P.a;"

static const char *const corrections[][2] = {
    {"lightmap", "rgb = T0.rgb * " SAT("P.rgb + T1.rgb") "; a = P.a * T0.a;"},
    {"envMap", REFLECTION},
    {"envMapBlend", REFLECTION OWN_FOG},
    {"envThreeTex",
     "rgb = " SAT(SAT("T0.rgb * (P.rgb + T1.rgb)") " + T2.rgb * (1.0 - T0.a)") "; a = C[0].a;"},
    {"bumpShinyA", BUMP_SHINY("T0", "T1", "T2", "T3")},
    {"bumpShinyB", BUMP_SHINY("T1", "T2", "T3", "T0")},
    {"diffuseBlend", "rgb = T0.rgb * P.rgb; a = P.a * T0.a;" OWN_FOG},
};
/* clang-format on */

struct formula geforce_formula(const struct formula *formula)
{
    struct formula result = *formula;

    for (size_t i = 0; i < sizeof corrections / sizeof corrections[0]; i++) {
        if (!strcmp(corrections[i][0], formula->shader))
            result.body = corrections[i][1];
    }
    return result;
}

bool differs_on_geforce(const struct formula *formula)
{
    return geforce_formula(formula).body != formula->body;
}
