/* Vertex programs written for these tests. They have the roles, the faults and the irregular
 * spacing that the game's are known to have, and are not the game's. */
#pragma once

enum sample {
    SAMPLE_DIFFUSE_LIGHTMAP,
    SAMPLE_SPECULAR_LIGHTMAP,
    SAMPLE_SPHERE_MAP,
    SAMPLE_BUMP_LIGHT,
    SAMPLE_NORMAL_MAP,
    SAMPLE_COUNT,
};

/* For the caller to free. Unless old is NULL, its first occurrence is replaced. */
char *sample_text(enum sample sample, const char *old, const char *replacement);
