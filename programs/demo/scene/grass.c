#include "grass.h"

#include "engine/materials.h"
#include "paint.h"
#include "plan.h"
#include "room.h"

enum { TUFT_COUNT = 1100 };

/* Each root, with the tuft's height in w. */
static vec4 tufts[TUFT_COUNT];

/* Grass has taken the floor in patches, and more of it away from the pool and the dais. */
static float lushness(vec4 point)
{
    float clear = fminf(length(point - DAIS_CENTRE) - DAIS_RADIUS,
                        length(point - POOL_CENTRE) - POOL_RADIUS - 0.3f);
    float patches =
        smoothstep(-0.35f, 0.35f, clouds(point[X] * 0.6f + 20, point[Y] * 0.6f + 9, 0, 2));
    return smoothstep(0.1f, 0.7f, clear) * patches * smoothstep(14, -3, point[Y]);
}

void create_grass(void)
{
    unsigned seed = 0;
    for (int count = 0; count < TUFT_COUNT; seed += 4) {
        vec4 root = vec(15 * scatter(seed) - 7.5f, 14 * scatter(seed + 1) - 4, 0);
        float lush = lushness(root);
        if (fabsf(root[X]) < 0.8f * (root[Y] - EYE[Y]) && scatter(seed + 2) < lush)
            tufts[count++] = with_w(root, 0.2f + 0.22f * lush + 0.2f * scatter(seed + 3));
    }
}

void draw_grass(float seconds)
{
    static struct vertex quads[TUFT_COUNT][4];

    for (int i = 0; i < TUFT_COUNT; i++) {
        vec4 root = tufts[i];
        vec4 half_width = unit(vec(1, 2 * scatter(i) - 1, 0)) * (0.6f * root[W]);
        vec4 rise = vec(0.14f * sinf(1.7f * seconds + root[X] + root[Y]), 0, 1) * root[W];
        for (int corner = 0; corner < 4; corner++) {
            float right = corner == 1 || corner == 2, top = corner >= 2;
            quads[i][corner] = (struct vertex){
                .position = root + half_width * (2 * right - 1) + rise * top,
                .normal = {0, 0, 1},
                .uv = {right, top},
            };
            floor_lightmap_coordinates(root, quads[i][corner].lightmap_uv);
        }
    }
    draw_grass_quads(&(struct material){.diffuse = paints.grass, .lightmap = floor_lightmap()},
                     *quads, 4 * TUFT_COUNT);
}
