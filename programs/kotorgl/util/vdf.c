#include "util/vdf.h"

#include <string.h>

#include "util/files.h"
#include "util/text.h"

#define SPACE " \t\r\n"

/* The settings of an account with a large library pass 1 MiB. */
enum { MAX_VDF_SIZE = 16 << 20 };

static char *skip_space_and_comments(char *cursor)
{
    for (cursor += strspn(cursor, SPACE); after_prefix(cursor, "//");
         cursor += strspn(cursor, SPACE))
        cursor += strcspn(cursor, "\n");
    return cursor;
}

/* Unescapes in place. NULL if the file ends first. */
static const char *take_quoted(char **cursor)
{
    char *start = *cursor + 1, *from = start, *to = start;
    for (; *from && *from != '"'; from++) {
        if (*from == '\\' && (from[1] == '\\' || from[1] == '"'))
            from++;
        *to++ = *from;
    }
    if (!*from)
        return NULL;
    *to = '\0';
    *cursor = from + 1;
    return start;
}

static const char *take_bare(char **cursor)
{
    size_t length = strcspn(*cursor, SPACE "{}\"");
    *cursor += length;
    return text("%.*s", (int)length, *cursor - length);
}

const struct vdf *read_vdf(const char *path)
{
    char *cursor = read_text_up_to(path, MAX_VDF_SIZE);
    if (!cursor)
        return NULL;
    cursor += byte_order_mark_length(cursor);

    struct vdf *file = allocate(sizeof *file), *block = file, **tail = &file->children;
    struct vdf *awaiting_value = NULL;
    while (*(cursor = skip_space_and_comments(cursor))) {
        if (*cursor == '{' && awaiting_value) {
            block = awaiting_value;
            tail = &block->children;
            awaiting_value = NULL;
            cursor++;
            continue;
        }
        if (*cursor == '}' && block->parent && !awaiting_value) {
            tail = &block->next;
            block = block->parent;
            cursor++;
            continue;
        }
        const char *word = *cursor == '"'          ? take_quoted(&cursor)
                           : strchr("{}", *cursor) ? NULL
                                                   : take_bare(&cursor);
        if (!word)
            break;
        if (awaiting_value) {
            awaiting_value->value = word;
            awaiting_value = NULL;
        } else {
            *tail = awaiting_value = allocate(sizeof **tail);
            *awaiting_value = (struct vdf){.key = word, .parent = block};
            tail = &awaiting_value->next;
        }
    }
    return file;
}

const struct vdf *vdf_child(const struct vdf *block, const char *key)
{
    const struct vdf *child = block ? block->children : NULL;
    while (child && strcasecmp(child->key, key) != 0)
        child = child->next;
    return child;
}

const char *vdf_value(const struct vdf *block, const char *key)
{
    const struct vdf *child = vdf_child(block, key);
    return child ? child->value : NULL;
}
