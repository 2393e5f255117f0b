#include "dumps_files.h"

#include <arpa/inet.h>
#include <dirent.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

#include <stb_image.h>

#define TOLERANCE 1e-5

const char *dump_path(struct outcome outcome, const char *name)
{
    return text("%s/kotorgl-dumps/%s", outcome.directory, name);
}

const char *dump_text(struct outcome outcome, const char *name)
{
    const char *bytes = read_file(dump_path(outcome, name), NULL);
    cr_assert_not_null(bytes, "there is no %s\n%s", name, outcome.log);
    return bytes;
}

const char *dump_listing(struct outcome outcome, const char *name)
{
    struct dirent **entries = NULL;
    const int count = scandir(dump_path(outcome, name), &entries, NULL, alphasort);
    const char *names = "";

    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.')
            names = text("%s%s ", names, entries[i]->d_name);
    }
    return names;
}

int occurrences(const char *whole, const char *part)
{
    int count = 0;
    for (; (whole = strstr(whole, part)); whole++)
        count++;
    return count;
}

json_t *dump_lines(struct outcome outcome, const char *name)
{
    json_t *lines = json_array();
    json_error_t error;

    for (const char *line = dump_text(outcome, name), *end; *line; line = end + 1) {
        end = strchr(line, '\n');
        cr_assert_not_null(end, "%s ends in the middle of a line", name);
        json_t *value = json_loadb(line, end - line, JSON_REJECT_DUPLICATES, &error);
        cr_assert_not_null(value, "%s: %s in %.*s", name, error.text, (int)(end - line), line);
        json_array_append_new(lines, value);
    }
    return lines;
}

static json_t *parse_pattern(const char *pattern)
{
    char *copy = text("%s", pattern);
    json_error_t error;

    for (char *quote = copy; (quote = strchr(quote, '\''));)
        *quote = '"';
    json_t *value = json_loads(copy, JSON_DECODE_ANY, &error);
    cr_assert_not_null(value, "%s in %s", error.text, pattern);
    return value;
}

/* NOLINTNEXTLINE(misc-no-recursion): JSON nests */
static bool matches(const json_t *value, json_t *pattern)
{
    bool is_alike = value && json_typeof(value) == json_typeof(pattern);
    const char *key;
    json_t *part;

    if (json_is_number(pattern))
        return json_is_number(value) &&
               fabs(json_number_value(value) - json_number_value(pattern)) < TOLERANCE;
    if (!json_is_object(pattern) && !json_is_array(pattern))
        return json_equal(value, pattern);
    json_object_foreach(pattern, key, part) is_alike &= matches(json_object_get(value, key), part);
    for (size_t i = 0; i < json_array_size(pattern); i++)
        is_alike &= matches(json_array_get(value, i), json_array_get(pattern, i));
    return is_alike && json_array_size(value) == json_array_size(pattern);
}

void expect_match(const json_t *value, const char *pattern)
{
    cr_expect(matches(value, parse_pattern(pattern)), "%s\ndoes not match\n%s", pattern,
              value ? json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(6)) : "nothing");
}

json_t *matching(const json_t *array, const char *pattern)
{
    json_t *parsed = parse_pattern(pattern), *found = json_array();

    for (size_t i = 0; i < json_array_size(array); i++) {
        if (matches(json_array_get(array, i), parsed))
            json_array_append(found, json_array_get(array, i));
    }
    return found;
}

struct image load_image(const char *path)
{
    struct image image = {0};

    image.pixels = (uint32_t *)stbi_load(path, &image.width, &image.height, NULL, 4);
    cr_assert_not_null(image.pixels, "%s: %s", path, stbi_failure_reason());
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = ntohl(image.pixels[i]);
    return image;
}

void expect_same_images(const char *path, const char *other_path)
{
    const struct image one = load_image(path), other = load_image(other_path);
    int changed = 0;

    cr_assert(one.width == other.width && one.height == other.height);
    for (int i = 0; i < one.width * one.height; i++)
        changed += one.pixels[i] != other.pixels[i];
    cr_expect_eq(changed, 0, "%d pixels differ between %s and %s", changed, path, other_path);
}
