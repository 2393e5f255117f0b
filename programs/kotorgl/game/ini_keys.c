#include "game/ini_keys.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "util/files.h"
#include "util/ini.h"
#include "util/text.h"

enum { MAX_INI_SIZE = 64 << 20 };

const char *game_ini_value(const struct game_ini *ini, const char *key)
{
    struct ini_line line;
    return find_exact_ini_line(ini->contents, ini->description->section, key, &line)
               ? value_at(ini->contents, line)
               : NULL;
}

bool is_unseen_by_game(const struct game_ini *ini, const char *key)
{
    return !game_ini_value(ini, key) && ini_value(ini->contents, ini->description->section, key, 0);
}

static bool is_on(const struct game_ini *ini, const char *key)
{
    const char *value = game_ini_value(ini, key);
    int number = value ? atoi(value) : 0;
    return strcmp(key, ini->description->locked.unlock_key) == 0 ? number == 1 : number != 0;
}

static struct held_effect *find_held_effects(const struct game_ini *ini)
{
    struct held_effect *held = NULL, **tail = &held;
    for (const struct effect_key *wanted = ini->description->effect_keys; wanted->key; wanted++) {
        if (is_on(ini, wanted->key))
            continue;
        *tail = allocate(sizeof **tail);
        **tail = (struct held_effect){wanted->key, game_ini_value(ini, wanted->key), wanted->effect,
                                      NULL};
        tail = &(*tail)->next;
    }
    return held;
}

struct game_ini read_game_ini(const char *game_directory)
{
    const struct ini_description *keys = &likeliest_game_in(game_directory)->ini;
    struct game_ini ini = {.description = keys,
                           .path = find_in_any_case(game_directory, keys->name)};
    if (!ini.path)
        return ini;
    ini.contents = read_text_up_to(ini.path, MAX_INI_SIZE);
    if (!ini.contents) {
        ini.is_too_large = errno == EFBIG;
        ini.problem = errno == EFBIG    ? "it is larger than 64 MiB"
                      : errno == EILSEQ ? "it is UTF-16, or no text; save it as ANSI"
                      : errno == EINVAL ? "it is not a file"
                                        : strerror(errno);
        return ini;
    }
    ini.held = find_held_effects(&ini);
    ini.vertex_buffers_disabled = is_on(&ini, keys->no_vertex_buffers_key);
    return ini;
}

/* The first old value is the one to go back to. */
static void note_change(struct ini_change **changes, const char *key, const char *old_value)
{
    for (; *changes; changes = &(*changes)->next) {
        const char *earlier = (*changes)->key;
        bool same_key = earlier && key ? strcmp(earlier, key) == 0 : earlier == key;
        if (same_key && (*changes)->occurrence == AS_THE_GAME_READS)
            return;
    }
    *changes = allocate(sizeof **changes);
    **changes = (struct ini_change){key, AS_THE_GAME_READS, old_value, NULL};
}

void switch_key_on(struct game_ini *ini, const char *key, struct ini_change **changes)
{
    const char *section = ini->description->section;
    struct ini_line line;
    if (is_on(ini, key))
        return;
    if (find_exact_ini_line(ini->contents, section, key, &line)) {
        note_change(changes, key, value_at(ini->contents, line));
        ini->contents = replace_ini_value(ini->contents, line, "1");
        return;
    }
    if (!find_exact_ini_line(ini->contents, section, NULL, &line)) {
        size_t end = strlen(ini->contents);
        while (end > 0 && strchr("\r\n", ini->contents[end - 1]))
            end--;
        ini->contents = add_ini_line(ini->contents, end, text("[%s]", section));
        note_change(changes, NULL, NULL);
        find_exact_ini_line(ini->contents, section, NULL, &line);
    }
    note_change(changes, key, NULL);
    ini->contents = add_ini_line(ini->contents, line.end, text("%s=1", key));
}

static const char *undo(const char *contents, const char *section, const struct ini_change *change)
{
    struct ini_line line;
    if (!(change->occurrence == AS_THE_GAME_READS
              ? find_exact_ini_line(contents, section, change->key, &line)
              : find_ini_line(contents, section, change->key, change->occurrence, &line)))
        return contents;
    if (!change->key) {
        char next = contents[line.end + strspn(contents + line.end, " \t\r\n")];
        return next == '\0' || next == '[' ? remove_ini_line(contents, line) : contents;
    }
    if (strcmp(value_at(contents, line), "1") != 0)
        return contents;
    return change->old_value ? replace_ini_value(contents, line, change->old_value)
                             : remove_ini_line(contents, line);
}

/* The last change goes first, so that each finds the lines as it left them. */
const char *undo_ini_changes(const struct game_ini *ini, const struct ini_change *changes)
{
    const char *contents = ini->contents;
    for (const struct ini_change *done = NULL, *change; done != changes; done = change) {
        for (change = changes; change->next != done;)
            change = change->next;
        contents = undo(contents, ini->description->section, change);
    }
    return contents;
}
