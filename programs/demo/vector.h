/* Points, directions and colours. The world is in metres, with z up. */
#pragma once

#include <math.h>

#define PI 3.14159265f
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* The compiler supplies the arithmetic. The alignment is a float's, so that malloc's will do. */
typedef float vec4 __attribute__((vector_size(16), aligned(4)));

enum { X, Y, Z, W };
enum { RED, GREEN, BLUE, ALPHA };

/* A rotation, with the translation in the fourth column. */
struct transform {
    vec4 rows[3];
};

static inline vec4 vec(float x, float y, float z)
{
    return (vec4){x, y, z, 0};
}

static inline vec4 with_w(vec4 v, float w)
{
    v[W] = w;
    return v;
}

static inline const float *floats(const vec4 *v)
{
    return (const float *)v;
}

static inline float dot(vec4 a, vec4 b)
{
    return a[X] * b[X] + a[Y] * b[Y] + a[Z] * b[Z];
}

static inline vec4 cross(vec4 a, vec4 b)
{
    return vec(a[Y] * b[Z] - a[Z] * b[Y], a[Z] * b[X] - a[X] * b[Z], a[X] * b[Y] - a[Y] * b[X]);
}

static inline float length(vec4 v)
{
    return sqrtf(dot(v, v));
}

/* The zero vector stays as it is. */
static inline vec4 unit(vec4 v)
{
    return v / (length(v) + 1e-20f);
}

static inline vec4 mix(vec4 a, vec4 b, float t)
{
    return a + (b - a) * t;
}

static inline float saturate(float x)
{
    return x < 0 ? 0 : x > 1 ? 1 : x;
}

/* 0 at "from" and 1 at "to", which may be the smaller. */
static inline float smoothstep(float from, float to, float x)
{
    float t = saturate((x - from) / (to - from));
    return t * t * (3 - 2 * t);
}

static inline vec4 transform_point(const struct transform *t, vec4 point)
{
    vec4 result = {0};
    for (int i = 0; i < 3; i++)
        result[i] = dot(t->rows[i], point) + t->rows[i][W];
    return result;
}
