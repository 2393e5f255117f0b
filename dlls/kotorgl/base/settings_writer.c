#include "base/settings_writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/ini_lines.h"
#include "base/settings_reader.h"

enum { TEMPLATE_ROOM = 512 * (SETTING_COUNT + 1) };

struct bytes settings_template(void)
{
    struct bytes file = {malloc(TEMPLATE_ROOM), 0};

    if (!file.data)
        return file;
    file.size = snprintf(file.data, TEMPLATE_ROOM,
                         "; Settings of kotorgl. To change one, remove its semicolon and edit the "
                         "value.\r\n; A variable such as KOTORGL_HOST=direct wins over this "
                         "file.\r\n\r\n[kotorgl]\r\n");
    FOR_EACH_SETTING (setting) {
        snprintf(file.data + file.size, TEMPLATE_ROOM - file.size,
                 "\r\n; %s\r\n; Values: %s\r\n;%s=%s\r\n", setting->help,
                 setting_allowed_values(setting).text, setting->name, setting->initial);
        file.size += strlen(file.data + file.size);
    }
    return file;
}

/* The value goes in place of a span, between two pieces of text. */
struct place {
    struct ini_span span;
    char before[96];
    const char *after;
};

static const char *line_ending_of(struct bytes text)
{
    const char *first = text.data + strcspn(text.data, "\r\n");

    return *first != '\r' ? "\n" : first[1] == '\n' ? "\r\n" : "\r";
}

/* The line that counts; or else a new one, below the setting's comment or at the end. */
static struct place find_place(struct bytes text, const struct setting *setting)
{
    const char *ending = line_ending_of(text), *comment_end = NULL;
    struct ini_cursor cursor = ini_start(text);
    struct place place = {.after = ""};

    while (ini_next_line(&cursor)) {
        if (cursor.is_in_other_section || !ini_span_is(cursor.name, setting->name))
            continue;
        if (cursor.kind == LINE_ASSIGNMENT)
            place.span = ini_value_span(cursor.rest, setting_is_text(setting));
        else if (cursor.kind == LINE_COMMENT)
            comment_end = cursor.line.end;
    }
    if (place.span.start)
        return place;
    if (comment_end) {
        place.span = (struct ini_span){comment_end, comment_end};
        snprintf(place.before, sizeof place.before, "%s%s=", ending, setting->name);
        return place;
    }
    const bool needs_heading = cursor.is_in_other_section || !text.size;
    place.span = (struct ini_span){cursor.end, cursor.end};
    place.after = ending;
    snprintf(place.before, sizeof place.before,
             "%s%s%s%s=", cursor.line.end == cursor.end ? ending : "",
             needs_heading ? "[kotorgl]" : "", needs_heading ? ending : "", setting->name);
    return place;
}

static struct bytes splice(const struct ini_text *text, const struct place *place,
                           const char *quote, const char *value)
{
    const size_t head = place->span.start - text->bytes.data;
    const size_t tail = text->bytes.data + text->bytes.size - place->span.end;
    const size_t middle =
        strlen(place->before) + 2 * strlen(quote) + strlen(value) + strlen(place->after);
    const struct ini_text edited = {{malloc(head + middle + tail + 1), head + middle + tail},
                                    text->encoding};

    if (!edited.bytes.data)
        return edited.bytes;
    memcpy(edited.bytes.data, text->bytes.data, head);
    snprintf(edited.bytes.data + head, middle + 1, "%s%s%s%s%s", place->before, quote, value, quote,
             place->after);
    memcpy(edited.bytes.data + head + middle, place->span.end, tail + 1);

    const struct bytes file = ini_encode(&edited);
    free(edited.bytes.data);
    return file;
}

static bool reads_as(struct bytes file, const struct setting *setting, const char *value)
{
    struct settings_reading reading;
    struct settings wanted;

    settings_read_defaults(&reading, NULL);
    settings_read_file(&reading, file.data, file.size);
    return setting_parse(setting, value, &wanted) && origin_of(&reading, setting) &&
           !setting_differs(setting, &wanted, &reading.values);
}

struct bytes settings_file_with(const char *file, size_t size, const struct setting *setting,
                                const char *value)
{
    static const char *const quotes[] = {"", "\"", "'"};
    struct bytes result = {0};

    /* The caller may have read only the start of such a file. */
    if (size > MAX_SETTINGS_FILE_SIZE)
        return result;
    const struct ini_text text = ini_decode(file, size);
    if (!text.bytes.data)
        return result;
    const struct place place = find_place(text.bytes, setting);
    for (size_t i = 0; i < sizeof quotes / sizeof quotes[0] && !result.data; i++) {
        result = splice(&text, &place, quotes[i], value);
        if (result.data && !reads_as(result, setting, value)) {
            free(result.data);
            result = (struct bytes){0};
        }
    }
    free(text.bytes.data);
    return result;
}
