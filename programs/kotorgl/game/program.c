#include "game/program.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>
#include <uchar.h>

#include "util/files.h"
#include "util/text.h"

enum { PE_OFFSET_FIELD = 0x3c, DOS_HEADER_SIZE = 0x40 };

bool has_drive_letter(const char *word)
{
    return isalpha((unsigned char)word[0]) && word[1] == ':';
}

static bool is_valid_on_windows(const char *path)
{
    for (; *path; path++) {
        bool ends_name = path[1] == '/' || path[1] == '\0';
        if ((unsigned char)*path < ' ' || strchr("\\\"*?<>|", *path) || (*path == '.' && ends_name))
            return false;
    }
    return true;
}

void warn_if_invalid_on_windows(const char *directory)
{
    if (!is_valid_on_windows(directory))
        notice("Wine cannot open a folder whose name has one of \\ \" * ? < > |, a control "
               "character or a final dot. If the program does not start, rename %s",
               directory);
}

static const char *drive_root(char letter, const char *wine_prefix)
{
    letter = (char)tolower((unsigned char)letter);
    const char *root = text("%s/dosdevices/%c:", wine_prefix, letter);
    /* A prefix that is yet to be created will have the whole file system as Z:. */
    return letter == 'z' && !is_directory(root) ? "/." : root;
}

const char *resolve_program(const char *word, const char *wine_prefix, const char *base)
{
    const char *path = word[0] == '/' ? word : text("%s/%s", base, word);
    if (is_regular_file(path))
        return path;

    path = word[0] == '/' ? "/." : base;
    if (has_drive_letter(word)) {
        path = drive_root(word[0], wine_prefix);
        word += 2;
    }
    for (char *name = strtok(text("%s", word), "\\/"); name && path; name = strtok(NULL, "\\/"))
        path = find_in_any_case(path, name);
    return path && is_regular_file(path) ? path : NULL;
}

static bool holds_at(struct contents file, size_t offset, const char *bytes, size_t count)
{
    return file.bytes && offset <= file.size && count <= file.size - offset &&
           memcmp(file.bytes + offset, bytes, count) == 0;
}

bool is_part_of_wine(const char *path)
{
    static const char builtin[] = "Wine builtin DLL", placeholder[] = "Wine placeholder DLL";
    struct contents file = map_file(path);
    return holds_at(file, DOS_HEADER_SIZE, builtin, sizeof builtin) ||
           holds_at(file, DOS_HEADER_SIZE, placeholder, sizeof placeholder);
}

const char *product_name(const char *path)
{
    static const char16_t key[] = u"ProductName";
    enum { KEY_PADDING = 2, MAX_LENGTH = 60 };
    struct contents file = map_file(path);
    const char *found = file.bytes ? memmem(file.bytes, file.size, key, sizeof key) : NULL;
    if (!found)
        return NULL;
    char *name = allocate(MAX_LENGTH + 1);
    size_t length = 0, offset = found - file.bytes + sizeof key + KEY_PADDING;
    for (; length < MAX_LENGTH && offset + 1 < file.size; offset += sizeof key[0]) {
        char16_t unit;
        memcpy(&unit, file.bytes + offset, sizeof unit);
        if (!unit)
            break;
        name[length++] = unit >= ' ' && unit <= '~' ? (char)unit : '?';
    }
    return length ? name : NULL;
}

bool is_64_bit_program(const char *path)
{
    static const char amd64_header[] = {'P', 'E', 0, 0, 0x64, (char)0x86};
    struct contents file = map_file(path);
    if (file.size < DOS_HEADER_SIZE)
        return false;
    uint32_t offset;
    memcpy(&offset, file.bytes + PE_OFFSET_FIELD, sizeof offset);
    return holds_at(file, offset, amd64_header, sizeof amd64_header);
}
