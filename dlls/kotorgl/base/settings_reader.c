#include "base/settings_reader.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/file_names.h"
#include "base/ini_lines.h"

enum { MOST_WARNINGS = 50, LONGEST_NAME = 60 };

__attribute__((format(printf, 2, 3))) static void warn(struct settings_reading *reading,
                                                       const char *format, ...)
{
    char message[SETTING_TEXT_SIZE];
    va_list arguments;

    if (!reading->warn || reading->warning_count++ > MOST_WARNINGS)
        return;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    reading->warn(reading->warning_count > MOST_WARNINGS ? SETTINGS_NAME
                      " has more mistakes than these"
                                                         : message);
}

/* As UTF-8. Text that does not fit is still too long for any setting once it has been cut. */
static struct setting_text text_of(struct ini_span span)
{
    struct setting_text result = {0};
    struct bytes text = recode(span.start, ini_length(span), ENCODING_UTF8, ENCODING_UTF8);

    if (!text.data)
        text = recode(span.start, ini_length(span), ENCODING_ANSI, ENCODING_UTF8);
    if (text.data && text.size < sizeof result.text)
        memcpy(result.text, text.data, text.size);
    else
        memset(result.text, '.', sizeof result.text - 1);
    free(text.data);
    return result;
}

static void assign(struct settings_reading *reading, const struct setting *setting,
                   struct ini_span value, const char *source, int origin)
{
    const struct setting_text text = text_of(value);

    if (setting_parse(setting, text.text, &reading->values))
        reading->origins[setting - setting_table] = origin;
    else
        warn(reading, "%s: %s; using \"%s\"", source, setting_refusal(setting, text.text).text,
             setting_value(setting, &reading->values).text);
}

static const struct setting *setting_named(struct settings_reading *reading, struct ini_span name,
                                           const char *source)
{
    const struct setting_text text = text_of(name);
    const struct setting *setting = find_setting(text.text);

    if (!setting)
        warn(reading, "%s: %s", source, setting_name_refusal(text.text).text);
    return setting;
}

void settings_read_defaults(struct settings_reading *reading, void (*warn_of)(const char *message))
{
    *reading = (struct settings_reading){.warn = warn_of};
    FOR_EACH_SETTING (setting)
        setting_parse(setting, "", &reading->values);
}

static void read_line(struct settings_reading *reading, const struct ini_cursor *line)
{
    char source[sizeof "line -2147483648 of " SETTINGS_NAME];
    const struct setting *setting;

    snprintf(source, sizeof source, "line %d of " SETTINGS_NAME, line->number);
    if (line->kind == LINE_UNCLEAR && memchr(line->line.start, 0, ini_length(line->line)))
        warn(reading, "%s has a zero byte; save the file as UTF-8", source);
    else if (line->kind == LINE_UNCLEAR)
        warn(reading, "%s: \"%.*s\" is not understood; write name=value", source, LONGEST_NAME,
             text_of(ini_trimmed(line->line)).text);
    else if (line->kind == LINE_HEADING && line->is_in_other_section)
        warn(reading, "%s: [%.*s] is ignored; settings go under [kotorgl]", source, LONGEST_NAME,
             text_of(line->name).text);
    else if (line->kind == LINE_ASSIGNMENT && !line->is_in_other_section &&
             (setting = setting_named(reading, line->name, source)))
        assign(reading, setting, ini_unquoted(ini_value_span(line->rest, setting_is_text(setting))),
               source, line->number);
}

void settings_read_file(struct settings_reading *reading, const char *file, size_t size)
{
    if (size > MAX_SETTINGS_FILE_SIZE) {
        warn(reading, SETTINGS_NAME " is ignored: it is larger than 1 MiB");
        return;
    }
    const struct ini_text text = ini_decode(file, size);
    if (!text.bytes.data) {
        warn(reading, SETTINGS_NAME " is ignored: it cannot be decoded; save it as UTF-8");
        return;
    }
    for (struct ini_cursor cursor = ini_start(text.bytes); ini_next_line(&cursor);) {
        if (cursor.kind != LINE_BLANK && cursor.kind != LINE_COMMENT)
            read_line(reading, &cursor);
    }
    free(text.bytes.data);
}

struct setting_text variable_of(const struct setting *setting)
{
    struct setting_text name = {VARIABLE_PREFIX};

    for (size_t i = 0; setting->name[i]; i++)
        name.text[strlen(VARIABLE_PREFIX) + i] = (char)toupper(setting->name[i]);
    return name;
}

void settings_read_variable(struct settings_reading *reading, const char *entry)
{
    const char *equals = strchr(entry, '=');

    if (!equals || strncasecmp(entry, VARIABLE_PREFIX, strlen(VARIABLE_PREFIX)) != 0)
        return;
    const struct ini_span name = {entry + strlen(VARIABLE_PREFIX), equals};
    /* These two are the launchers' own. */
    if (ini_span_is(name, "LIBDIR") || ini_span_is(name, "PROTON"))
        return;

    const struct setting *setting = setting_named(reading, name, "a " VARIABLE_PREFIX " variable");
    if (!setting || !equals[1])
        return;
    /* Even a bad value takes the file's place. */
    setting_parse(setting, "", &reading->values);
    reading->origins[setting - setting_table] = ORIGIN_VARIABLE;
    assign(reading, setting, ini_trimmed((struct ini_span){equals + 1, strchr(equals, 0)}),
           variable_of(setting).text, ORIGIN_VARIABLE);
}
