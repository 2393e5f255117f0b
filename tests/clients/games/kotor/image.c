#include "image.h"

#include <math.h>
#include <stdlib.h>

struct image image_create(int width, int height)
{
    struct image image = {width, height, calloc((size_t)width * height, sizeof(texel))};
    REQUIRE(image.texels);
    return image;
}

struct image image_read(int width, int height)
{
    struct image image = image_create(width, height);

    glReadPixels(0, 0, width, height, GL_RGBA, GL_FLOAT, image.texels);
    for (int i = 0; i < width * height; i++)
        image.texels[i] *= 255;
    return image;
}

/* The part of a triangle from -1 to 1 that lies left of x. */
static float under_triangle(float x)
{
    const float tail = max(1 - fabsf(x), 0);
    return x < 0 ? tail * tail / 2 : 1 - tail * tail / 2;
}

/* Filters each row into a column, so that a second call does the other axis. */
static struct image shrink_and_transpose(struct image source, int length)
{
    struct image result = image_create(source.height, length);
    float step = (float)source.width / length;

    for (int y = 0; y < source.height; y++) {
        for (int x = 0; x < length; x++) {
            float center = (x + 0.5f) * step, total = 0;
            texel sum = {0};
            for (int i = max(center - step, 0); i < min(center + step, source.width); i++) {
                float weight =
                    under_triangle((i + 1 - center) / step) - under_triangle((i - center) / step);
                sum += source.texels[y * source.width + i] * weight;
                total += weight;
            }
            result.texels[x * result.width + y] = sum / total;
        }
    }
    return result;
}

struct image image_shrink(struct image source, int side)
{
    struct image halfway = shrink_and_transpose(source, side);
    struct image result = shrink_and_transpose(halfway, side);
    free(halfway.texels);
    return result;
}

texel image_sample(struct image image, float s, float t)
{
    float x = min(max(s * image.width - 0.5f, 0), image.width - 1);
    float y = min(max(t * image.height - 0.5f, 0), image.height - 1);
    int left = x, right = min(left + 1, image.width - 1), bottom = y;
    const texel *low = image.texels + bottom * image.width;
    const texel *high = bottom + 1 < image.height ? low + image.width : low;
    texel below = low[left] + (low[right] - low[left]) * (x - left);
    texel above = high[left] + (high[right] - high[left]) * (x - left);

    return below + (above - below) * (y - bottom);
}

double image_total(struct image image, int channel)
{
    double total = 0;
    for (int i = 0; i < image.width * image.height; i++)
        total += image.texels[i][channel];
    return total;
}

float image_distance(struct image a, struct image b)
{
    float largest = 0;
    for (int i = 0; i < a.width * a.height; i++) {
        for (int channel = 0; channel < 4; channel++)
            largest = max(largest, fabsf(a.texels[i][channel] - b.texels[i][channel]));
    }
    return largest;
}
