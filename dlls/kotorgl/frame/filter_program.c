#include "frame/filter_program.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { OPENING_ROOM = 2048, GROUP_ROOM = 1024, FETCH_ROOM = 256 };

static const char lanes[] = "xyzw";

struct writer {
    char *end, *limit;
    struct filter_key key;
};

static void put(struct writer *writer, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const int length = vsnprintf(writer->end, writer->limit - writer->end, format, arguments);
    va_end(arguments);
    /* A text that is cut short is refused by the driver. */
    writer->end += length < writer->limit - writer->end ? length : writer->limit - writer->end - 1;
}

/* The weights and the places of four taps share a register each. */
static int group_count(int taps)
{
    return (taps + 3) / 4;
}

/* A pixel that reaches into the kernel by a mere rounding error must not use up a tap. */
static const char find_first_tap[] = "SUB first, center, radius;\n"
                                     "ADD first, first, 0.0078125;\n"
                                     "FLR first, first;\n"
                                     "SUB start, first, center;\n"
                                     "MUL start, start, radius.zwzw;\n"
                                     "SUB reach, source, center;\n"
                                     "MUL reach, reach, radius.zwzw;\n"
                                     "MAX reach, reach, -1.0;\n"
                                     "MIN reach, reach, 1.0;\n";

static void put_opening(struct writer *writer)
{
    put(writer,
        "!!ARBfp1.0\n"
        "PARAM mapping = program.env[%d];\n"
        "PARAM radius = program.env[%d];\n"
        "PARAM source = program.env[%d];\n"
        "PARAM texel = program.env[%d];\n"
        "PARAM picture = program.env[%d];\n"
        "TEMP center, first, start, reach, edge, lower, place, tap, line, color;\n"
        "TEMP total, least, most;\n"
        "MAD center, fragment.position.xyxy, mapping.xyxy, mapping.zwzw;\n"
        "MUL place, center, texel;\n",
        FILTER_MAPPING, FILTER_RADIUS, FILTER_SOURCE, FILTER_TEXEL, FILTER_PICTURE);
    if (writer->key.taps[0] * writer->key.taps[1] > 1)
        put(writer, "%sMOV total, 0.0;\n", find_first_tap);
}

/* The kernel's integral from its centre to four edges of source pixels, in radii. */
static void put_integral(struct writer *writer, int axis, int first_edge, const char *result)
{
    const char low = lanes[axis], high = lanes[2 + axis];

    put(writer,
        "MAD %s, {%d, %d, %d, %d}, radius.%c, start.%c;\n"
        "MAX %s, %s, reach.%c;\n"
        "MIN %s, %s, reach.%c;\n",
        result, first_edge, first_edge + 1, first_edge + 2, first_edge + 3, high, low, result,
        result, low, result, result, high);
    if (writer->key.kernel == KERNEL_TRIANGLE)
        put(writer, "ABS tap, %s;\nMAD tap, tap, -0.5, 1.0;\nMUL %s, %s, tap;\n", result, result,
            result);
}

static void put_cubic_weights(struct writer *writer, char axis)
{
    put(writer,
        "MAD edge, start.%c, -1.5, -1.5;\n"
        "MAD tap, edge, {-0.5, 1.5, -1.5, 0.5}, {1.0, -2.5, 2.0, -0.5};\n"
        "MAD tap, tap, edge, {-0.5, 0.0, 0.5, 0.0};\n"
        "MAD weights_%c0, tap, edge, {0.0, 1.0, 0.0, 0.0};\n",
        axis, axis);
}

static void put_group(struct writer *writer, int axis, int group)
{
    const char name = lanes[axis];
    const int first = 4 * group;

    put(writer, "TEMP weights_%c%d, places_%c%d;\n", name, group, name, group);
    if (writer->key.kernel == KERNEL_CUBIC) {
        put_cubic_weights(writer, name);
    } else {
        put_integral(writer, axis, first, "lower");
        put_integral(writer, axis, first + 1, "edge");
        put(writer, "SUB weights_%c%d, edge, lower;\n", name, group);
    }
    put(writer, "DP4 tap, weights_%c%d, 1.0;\nADD total.%c, total, tap;\n", name, group, name);

    put(writer, "ADD tap, {%d, %d, %d, %d}, first.%c;\n", first, first + 1, first + 2, first + 3,
        name);
    /* The other kernels give a tap outside the source no weight. */
    if (writer->key.kernel == KERNEL_CUBIC)
        put(writer, "MAX tap, tap, source.%c;\nSUB edge, source.%c, 1.0;\nMIN tap, tap, edge;\n",
            name, lanes[2 + axis]);
    put(writer, "ADD tap, tap, 0.5;\nMUL places_%c%d, tap, texel.%c;\n", name, group, name);
}

static void put_weighted(struct writer *writer, const char *sum, const char *value, int axis,
                         int tap)
{
    const char name = lanes[axis], lane = lanes[tap % 4];

    if (writer->key.taps[axis] == 1)
        put(writer, "MOV %s, %s;\n", sum, value);
    else if (!tap)
        put(writer, "MUL %s, %s, weights_%c0.x;\n", sum, value, name);
    else
        put(writer, "MAD %s, %s, weights_%c%d.%c, %s;\n", sum, value, name, tap / 4, lane, sum);
}

static void put_place(struct writer *writer, int axis, int tap)
{
    if (writer->key.taps[axis] > 1)
        put(writer, "MOV place.%c, places_%c%d.%c;\n", lanes[axis], lanes[axis], tap / 4,
            lanes[tap % 4]);
}

static bool is_nearest(int tap, int taps)
{
    return taps == 1 || tap == 1 || tap == 2;
}

static void put_fetches(struct writer *writer)
{
    const struct filter_key key = writer->key;
    const bool is_cubic = key.kernel == KERNEL_CUBIC;

    if (is_cubic)
        put(writer, "MOV least, 1.0;\nMOV most, 0.0;\n");
    for (int y = 0; y < key.taps[1]; y++) {
        put_place(writer, 1, y);
        for (int x = 0; x < key.taps[0]; x++) {
            put_place(writer, 0, x);
            put(writer, "TEX tap, place, texture[0], 2D;\n");
            put_weighted(writer, "line", "tap", 0, x);
            if (is_cubic && is_nearest(x, key.taps[0]) && is_nearest(y, key.taps[1]))
                put(writer, "MIN least, least, tap;\nMAX most, most, tap;\n");
        }
        put_weighted(writer, "color", "line", 1, y);
    }
    for (int axis = 0; axis < 2; axis++) {
        if (key.taps[axis] > 1)
            put(writer, "MAX tap, total.%c, 0.0001;\nRCP tap, tap.x;\nMUL color, color, tap;\n",
                lanes[axis]);
    }
    if (is_cubic)
        put(writer, "MAX color, color, least;\nMIN color, color, most;\n");
}

/* To 8 bits, so that a tie falls the same way with a ramp as without. */
static const char rounding[] = "MAD color, color, 255.0, 0.51;\n"
                               "FLR color, color;\n"
                               "MUL color, color, 0.00392156863;\n";

/* The value i/255 lies in the middle of texel i once it is scaled by 255/256 and moved by 1/512. */
static const char ramp[] = "MAD place, color, 0.99609375, 0.001953125;\n"
                           "TEX tap, place.x, texture[1], 2D;\n"
                           "TEX line, place.y, texture[1], 2D;\n"
                           "TEX edge, place.z, texture[1], 2D;\n"
                           "MOV color.x, tap;\n"
                           "MOV color.y, line;\n"
                           "MOV color.z, edge;\n";

static const char bars[] = "SGE edge, fragment.position.xyxy, picture;\n"
                           "SUB edge, edge, edge.zwzw;\n"
                           "MUL edge, edge.x, edge.y;\n"
                           "MUL color, color, edge;\n";

char *filter_program_text(struct filter_key key)
{
    const size_t size = OPENING_ROOM + FETCH_ROOM * key.taps[0] * key.taps[1] +
                        GROUP_ROOM * (group_count(key.taps[0]) + group_count(key.taps[1]));
    char *text = malloc(size);
    if (!text)
        return NULL;

    struct writer writer = {text, text + size, key};
    put_opening(&writer);
    for (int axis = 0; axis < 2; axis++) {
        for (int group = 0; key.taps[axis] > 1 && group < group_count(key.taps[axis]); group++)
            put_group(&writer, axis, group);
    }
    put_fetches(&writer);
    put(&writer, "%s%s%s%sMOV result.color, color;\nEND\n", key.is_rounded ? rounding : "",
        key.has_ramp ? ramp : "", key.has_bars ? bars : "",
        key.is_opaque ? "MOV color.w, 1.0;\n" : "");
    return text;
}
