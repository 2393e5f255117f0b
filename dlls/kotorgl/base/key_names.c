#include "base/key_names.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { CODE_OF_F1 = 0x70, FUNCTION_KEY_COUNT = 24 };

/* The first name of a key is the one that is shown. */
static const struct named_key {
    const char *name;
    int key;
} names[] = {
    {"Ctrl", KEY_WITH_CTRL},
    {"Control", KEY_WITH_CTRL},
    {"Alt", KEY_WITH_ALT},
    {"Shift", KEY_WITH_SHIFT},
    {"Backspace", 0x08},
    {"Tab", 0x09},
    {"Pause", 0x13},
    {"PageUp", 0x21},
    {"PageDown", 0x22},
    {"End", 0x23},
    {"Home", 0x24},
    {"Insert", 0x2d},
    {"Ins", 0x2d},
    {"Delete", 0x2e},
    {"Del", 0x2e},
    {"ScrollLock", 0x91},
    {"Grave", 0xc0},
    {"`", 0xc0},
    {0},
};

static int key_from_word(const char *word)
{
    for (const struct named_key *named = names; named->name; named++) {
        if (!strcasecmp(word, named->name))
            return named->key;
    }
    if (isalnum((unsigned char)word[0]) && !word[1])
        return toupper((unsigned char)word[0]);
    if (toupper((unsigned char)word[0]) != 'F' || !isdigit((unsigned char)word[1]))
        return 0;

    char *end;
    const long number = strtol(word + 1, &end, 10);
    return !*end && number >= 1 && number <= FUNCTION_KEY_COUNT ? CODE_OF_F1 + number - 1 : 0;
}

int key_from_name(const char *name)
{
    int key = 0;

    do {
        char word[16] = "";
        for (size_t length = 0; *name && *name != '+' && *name != '-'; name++) {
            if (*name != ' ' && length < sizeof word - 1)
                word[length++] = *name;
        }
        const int part = key_from_word(word);
        if (!part || (part & KEY_CODE_MASK && key & KEY_CODE_MASK))
            return 0;
        key |= part;
    } while (*name++);
    return key & KEY_CODE_MASK ? key : 0;
}

static const char *name_of(int key)
{
    const struct named_key *named = names;

    while (named->name && named->key != key)
        named++;
    return named->name;
}

void key_to_name(int key, char *name, size_t size)
{
    const int code = key & KEY_CODE_MASK;
    char plain[8] = {(char)code};

    if (code >= CODE_OF_F1 && code < CODE_OF_F1 + FUNCTION_KEY_COUNT)
        snprintf(plain, sizeof plain, "F%d", code - CODE_OF_F1 + 1);
    snprintf(name, size, "%s%s%s%s", key & KEY_WITH_CTRL ? "Ctrl+" : "",
             key & KEY_WITH_ALT ? "Alt+" : "", key & KEY_WITH_SHIFT ? "Shift+" : "",
             name_of(code) ? name_of(code) : plain);
}
