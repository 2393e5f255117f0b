#include "util/privacy.h"

#include <ctype.h>
#include <pwd.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <jansson.h>

#include "util/files.h"
#include "util/locations.h"
#include "util/path_word.h"
#include "util/text.h"

/* A shorter name is hidden only as a whole word, or "al" would be taken out of "install". */
enum { LONG_NAME = 5, HOME_COUNT = 3, NAME_COUNT = 4, MAX_CHARACTER_BYTES = 4 };

static struct {
    bool is_known;
    const char *homes[HOME_COUNT], *names[NAME_COUNT];
} user;

static const char *without_final_slashes(const char *path)
{
    size_t length = path && path[0] == '/' ? strlen(path) : 0;
    while (length && path[length - 1] == '/')
        length--;
    return length ? text("%.*s", (int)length, path) : NULL;
}

static void identify_user(void)
{
    if (user.is_known)
        return;
    user.is_known = true;

    const struct passwd *account = getpwuid(getuid());
    user.homes[0] = without_final_slashes(variable("HOME"));
    user.homes[1] = user.homes[0] ? without_final_slashes(realpath(user.homes[0], NULL)) : NULL;
    user.homes[2] = account ? without_final_slashes(account->pw_dir) : NULL;
    user.names[0] = account ? text("%s", account->pw_name) : NULL;
    user.names[1] = variable("USER");
    user.names[2] = variable("LOGNAME");
    user.names[3] = variable("SUDO_USER");
}

static int folded(char letter)
{
    return letter == '\\' ? '/' : tolower((unsigned char)letter);
}

/* The length of the part if the text starts with it, in Unix's spelling or Wine's; else 0. JSON
 * doubles Wine's backslashes. */
static size_t match(const char *string, const char *part)
{
    size_t length = 0;
    for (; part && *part; part++) {
        if (folded(string[length]) != folded(*part))
            return 0;
        length += after_prefix(string + length, "\\\\") ? 2 : 1;
    }
    return length;
}

static bool is_letter(char letter)
{
    return isalpha((unsigned char)letter);
}

static size_t match_home(const char *string)
{
    for (size_t i = 0; i < HOME_COUNT; i++) {
        size_t length = match(string, user.homes[i]);
        char next = string[length];
        if (length && !isalnum((unsigned char)next) && next != '-' && next != '_')
            return length;
    }
    return 0;
}

static size_t match_name(const char *string, char before)
{
    size_t longest = 0;
    for (size_t i = 0; i < NAME_COUNT; i++) {
        size_t length = match(string, user.names[i]);
        bool is_word = !is_letter(before) && !is_letter(string[length]);
        if (length > longest && (is_word || length >= LONG_NAME))
            longest = length;
    }
    return longest;
}

/* Another person's home, or this user's under an earlier name. */
static size_t match_other_home(const char *string)
{
    size_t length = match(string, "/home/");
    return length ? length + strcspn(string + length, "/\\ \n\"") : 0;
}

/* 0 unless the text starts with a character that can be shown. */
static size_t character_length(const char *string)
{
    if (!(*string & 0x80))
        return !iscntrl(*string) || *string == '\n';
    for (size_t length = 2; length <= strnlen(string, MAX_CHARACTER_BYTES); length++) {
        json_t *valid = json_stringn(string, length);
        if (valid) {
            json_decref(valid);
            return length;
        }
    }
    return 0;
}

/* Those that run_this() has made. They are public already, and would not run if they were changed.
 */
static struct strings commands;

static size_t match_command(const char *string)
{
    size_t longest = after_prefix(string, "\"$USER\"") ? strlen("\"$USER\"") : 0;
    for (size_t i = 0; i < commands.count; i++) {
        if (after_prefix(string, commands.items[i]) && strlen(commands.items[i]) > longest)
            longest = strlen(commands.items[i]);
    }
    return longest;
}

const char *made_public(const char *string)
{
    identify_user();
    char *result = NULL, before = 0;
    size_t size = 0;
    FILE *out = open_memstream(&result, &size);
    if (!out)
        fail("out of memory");

    for (size_t length; *string; string += length, before = string[-1]) {
        if (match_command(string))
            length = fwrite(string, 1, match_command(string), out);
        else if (!isalnum((unsigned char)before) && (length = match_home(string)))
            fputc('~', out);
        else if ((length = match_home(string)) || (length = match_other_home(string)))
            fputs("/home/<user>", out);
        else if ((length = match_name(string, before)))
            fputs("<user>", out);
        else if ((length = character_length(string)))
            fwrite(string, 1, length, out);
        else
            length = fwrite("?", 1, 1, out);
    }
    fclose(out);
    return result;
}

/* The length of what made_public() would replace there. */
static size_t secret_length(const char *path, size_t offset)
{
    const char *rest = path + offset;
    size_t homes = strlen("/home/");
    if (offset >= homes && match(rest - homes, "/home/"))
        return strcspn(rest, "/");
    size_t name = offset > 0 ? match_name(rest, rest[-1]) : 0;
    if (name)
        return name;
    for (size_t back = 0; back <= offset && back < MAX_CHARACTER_BYTES; back++) {
        if (character_length(rest - back) > back)
            return *rest == '\n';
    }
    return 1;
}

const char *run_this(const char *words, const char *path)
{
    identify_user();
    const char *command =
        text("Run this: %s %s%s%s", path_word_hiding(own_executable(), secret_length), words,
             path ? " " : "", path ? path_word_hiding(path, secret_length) : "");
    append_string(&commands, command);
    return command;
}

const char *remove_this(const char *path)
{
    identify_user();
    const char *command = text("Run this: rm %s", path_word_hiding(path, secret_length));
    append_string(&commands, command);
    return command;
}
