#include "util/path_word.h"

#include <ctype.h>
#include <string.h>

#include "util/files.h"
#include "util/locations.h"

static size_t home_length(const char *path)
{
    const char *home = directory_of(in_home("x"));
    const char *rest = after_prefix(path, text("%s/", home));
    if (!rest && is_directory(home))
        rest = after_prefix(path, text("%s/", absolute_path(home)));
    return rest ? (size_t)(rest - path) : 0;
}

static size_t user_length(const char *path, size_t offset)
{
    const char *user = variable("USER"), *rest = user ? after_prefix(path + offset, user) : NULL;
    bool is_word = rest && offset > 0 && !isalnum((unsigned char)path[offset - 1]) &&
                   !isalnum((unsigned char)*rest);
    return is_word ? strlen(user) : 0;
}

/* A shell counts either the bytes or the characters of a letter outside ASCII, and no pattern
 * stands for a leading dot. */
static const char *pattern_for(const char *part, size_t length)
{
    char *pattern = allocate(length + 1);
    for (size_t i = 0; i < length; i++)
        pattern[i] = part[i] & 0x80 ? '*' : '?';
    if (part[0] == '.')
        pattern[0] = '.';
    return pattern;
}

static const char *add_plain(const char *word, const char *path, size_t start, size_t end)
{
    return start < end
               ? text("%s%s", word, shell_word(text("%.*s", (int)(end - start), path + start)))
               : word;
}

const char *path_word_hiding(const char *path, size_t (*secret)(const char *path, size_t offset))
{
    size_t home = home_length(path), start = home ? 1 : 0, offset = start;
    const char *word = home ? "~/" : "";
    path += home - start;
    while (path[offset]) {
        size_t user = user_length(path, offset), hidden = secret ? secret(path, offset) : 0;
        if (!user && !hidden) {
            offset++;
            continue;
        }
        word = text("%s%s", add_plain(word, path, start, offset),
                    user >= hidden ? "\"$USER\"" : pattern_for(path + offset, hidden));
        start = offset += user >= hidden ? user : hidden;
    }
    return add_plain(word, path, start, offset);
}

const char *path_word(const char *path)
{
    return path_word_hiding(path, NULL);
}
