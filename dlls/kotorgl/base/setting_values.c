#include "base/setting_values.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/key_names.h"

__attribute__((format(printf, 2, 3))) static void add(struct setting_text *to, const char *format,
                                                      ...)
{
    const size_t length = strlen(to->text);
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(to->text + length, sizeof to->text - length, format, arguments);
    va_end(arguments);
}

static void *member(const struct setting *setting, const struct settings *values)
{
    return (char *)values + setting->offset;
}

static bool is_synonym(const char *text, const char *synonyms)
{
    for (size_t length; synonyms && *synonyms; synonyms += length + (synonyms[length] == ' ')) {
        length = strcspn(synonyms, " ");
        if (!strncasecmp(text, synonyms, length) && !text[length])
            return true;
    }
    return false;
}

static const struct choice *choice_named(const struct setting *setting, const char *text)
{
    for (const struct choice *choice = setting->choices; choice && choice->word; choice++) {
        if (!strcasecmp(text, choice->word) || is_synonym(text, choice->synonyms))
            return choice;
    }
    return NULL;
}

static const struct choice *choice_with_value(const struct setting *setting, int value)
{
    for (const struct choice *choice = setting->choices; choice && choice->word; choice++) {
        if (choice->value == value)
            return choice;
    }
    return NULL;
}

/* A setting with a unit and no range takes the numbers among its choices. */
static bool parse_number(const struct setting *setting, const char *text, int *value)
{
    char *end;
    const long number = strtol(text, &end, 10);

    if (end == text || number < setting->smallest || number > 1 << 30)
        return false;
    end += strspn(end, " ");
    if (*end && !(setting->unit && !strcasecmp(end, setting->unit)))
        return false;
    if (setting->largest ? number > setting->largest
                         : !setting->unit || !choice_with_value(setting, number))
        return false;
    *value = number;
    return true;
}

static bool parse_text(const char *text, char value[SETTING_TEXT_SIZE])
{
    size_t characters = 0, size = 0;

    for (; text[size]; size++)
        characters += (text[size] & 0xc0) != 0x80;
    if (characters > SETTING_TEXT_LENGTH || size >= SETTING_TEXT_SIZE)
        return false;
    memcpy(value, text, size + 1);
    return true;
}

bool setting_parse(const struct setting *setting, const char *text, struct settings *values)
{
    if (!*text)
        text = setting->initial;

    const struct choice *choice = choice_named(setting, text);
    if (setting_is_text(setting))
        return parse_text(choice ? "" : text, member(setting, values));

    int *value = member(setting, values);
    if (choice)
        *value = choice->value;
    else if (setting->kind == SETTING_KEY && key_from_name(text))
        *value = key_from_name(text);
    else
        return parse_number(setting, text, value);
    return true;
}

struct setting_text setting_value(const struct setting *setting, const struct settings *values)
{
    struct setting_text result = {0};

    if (setting_is_text(setting)) {
        add(&result, "%s", (const char *)member(setting, values));
        return result;
    }
    const int value = *(const int *)member(setting, values);
    const struct choice *choice = choice_with_value(setting, value);
    if (choice)
        add(&result, "%s", choice->word);
    else if (setting->kind == SETTING_KEY)
        key_to_name(value, result.text, sizeof result.text);
    else
        add(&result, "%d", value);
    return result;
}

static size_t size_of_value(const struct setting *setting, const struct settings *values)
{
    return setting_is_text(setting) ? strlen(member(setting, values)) + 1 : sizeof(int);
}

bool setting_differs(const struct setting *setting, const struct settings *a,
                     const struct settings *b)
{
    return memcmp(member(setting, a), member(setting, b), size_of_value(setting, a)) != 0;
}

void setting_copy(const struct setting *setting, struct settings *to, const struct settings *from)
{
    memcpy(member(setting, to), member(setting, from), size_of_value(setting, from));
}

struct setting_text setting_allowed_values(const struct setting *setting)
{
    struct setting_text list = {0};

    if (setting_is_text(setting)) {
        add(&list, "up to %d characters", SETTING_TEXT_LENGTH);
        return list;
    }
    for (const struct choice *choice = setting->choices; choice && choice->word; choice++) {
        if (!setting->largest || choice->word[0] > '9')
            add(&list, "%s%s", list.text[0] ? ", " : "", choice->word);
    }
    if (setting->largest)
        add(&list, "%s%d to %d", list.text[0] ? ", " : "", setting->smallest, setting->largest);
    if (setting->kind == SETTING_KEY)
        add(&list, ", " KEY_NAMES_HELP);
    return list;
}

struct setting_text setting_refusal(const struct setting *setting, const char *text)
{
    struct setting_text message = {0};

    add(&message, "%s cannot be \"%.60s\"; it takes %s", setting->name, text,
        setting_allowed_values(setting).text);
    return message;
}

struct setting_text setting_name_refusal(const char *name)
{
    struct setting_text message = {0};

    add(&message, "there is no setting \"%.60s\"; the settings are", name);
    FOR_EACH_SETTING (setting)
        add(&message, "%s %s", setting == setting_table ? "" : ",", setting->name);
    return message;
}
