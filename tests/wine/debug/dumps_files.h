/* Reads what a run has dumped. Names are relative to its kotorgl-dumps. */
#pragma once

#include <stdint.h>

#include <jansson.h>

#include "harness.h"

#define EVERY_INSTRUMENT \
    "KOTORGL_DUMP_TEXTURES=on", "KOTORGL_DUMP_PROGRAMS=on", "KOTORGL_CENSUS=on", "KOTORGL_TRACE=on"

#define EXPECT_TEXT(whole, part) \
    cr_expect_not_null(strstr(whole, part), "no \"%s\" in:\n%.6000s", part, whole)

const char *dump_path(struct outcome outcome, const char *name);
const char *dump_text(struct outcome outcome, const char *name);
/* The names in a folder, sorted, each followed by a space. */
const char *dump_listing(struct outcome outcome, const char *name);
int occurrences(const char *whole, const char *part);

/* An array of the file's lines, each of which must be whole. */
json_t *dump_lines(struct outcome outcome, const char *name);

/* A pattern is JSON with single quotes. Its objects may leave members out, and its numbers may be
 * a little off. */
void expect_match(const json_t *value, const char *pattern);
/* The elements that match. */
json_t *matching(const json_t *array, const char *pattern);

/* Each pixel is 0xRRGGBBAA, and rows are in the file's order. */
struct image {
    int width, height;
    uint32_t *pixels;
};
struct image load_image(const char *path);
void expect_same_images(const char *path, const char *other_path);
