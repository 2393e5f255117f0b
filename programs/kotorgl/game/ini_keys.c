#include "game/ini_keys.h"

#include <errno.h>
#include <string.h>

#include "util/files.h"
#include "util/ini.h"
#include "util/text.h"

enum { MAX_OCCURRENCES = 16 };

static bool is_on(const char *value)
{
    return value && strcmp(value, "1") == 0;
}

/* Which of two lines for one key the game takes is not known, so each of them has to be on. */
static struct held_effect *find_held_effects(const struct ini_description *keys,
                                             const char *contents)
{
    struct held_effect *held = NULL, **tail = &held;
    for (const struct effect_key *wanted = keys->effect_keys; wanted->key; wanted++) {
        int lines_on = 0;
        const char *value;
        while (is_on(value = ini_value(contents, keys->section, wanted->key, lines_on)))
            lines_on++;
        if (lines_on > 0 && !value)
            continue;
        *tail = allocate(sizeof **tail);
        **tail = (struct held_effect){wanted->key, value, wanted->effect, NULL};
        tail = &(*tail)->next;
    }
    return held;
}

static const char *find_problem(const struct ini_description *keys, const char *contents)
{
    if (!contents)
        return errno == EFBIG    ? "it is larger than 1 MiB"
               : errno == EILSEQ ? "it is UTF-16, or no text; save it as ANSI"
               : errno == EINVAL ? "it is not a file"
                                 : strerror(errno);
    for (const struct effect_key *wanted = keys->effect_keys; wanted->key; wanted++) {
        if (ini_value(contents, keys->section, wanted->key, MAX_OCCURRENCES))
            return text("it sets %s more than %d times", wanted->key, MAX_OCCURRENCES);
    }
    return NULL;
}

struct game_ini read_game_ini(const char *game_directory)
{
    const struct ini_description *keys = &likeliest_game_in(game_directory)->ini;
    struct game_ini ini = {.description = keys,
                           .path = find_in_any_case(game_directory, keys->name)};
    if (!ini.path)
        return ini;
    const char *contents = read_text(ini.path);
    ini.problem = find_problem(keys, contents);
    if (ini.problem)
        return ini;
    ini.contents = contents;
    ini.held = find_held_effects(keys, contents);
    ini.vertex_buffers_disabled =
        is_on(ini_value(contents, keys->section, keys->no_vertex_buffers_key, 0));
    return ini;
}

/* The first old value is the one to go back to. */
static void note_change(struct ini_change **changes, struct ini_change change)
{
    for (; *changes; changes = &(*changes)->next) {
        const char *key = (*changes)->key;
        bool same_key = key && change.key ? strcmp(key, change.key) == 0 : key == change.key;
        if (same_key && (*changes)->occurrence == change.occurrence)
            return;
    }
    *changes = allocate(sizeof change);
    **changes = change;
}

static const char *add_key(const char *contents, const char *section, const char *key,
                           struct ini_change **changes)
{
    struct ini_line heading;
    if (!find_ini_line(contents, section, NULL, 0, &heading)) {
        size_t end = strlen(contents);
        while (end > 0 && strchr("\r\n", contents[end - 1]))
            end--;
        contents = add_ini_line(contents, end, text("[%s]", section));
        note_change(changes, (struct ini_change){0});
        find_ini_line(contents, section, NULL, 0, &heading);
    }
    note_change(changes, (struct ini_change){.key = key});
    return add_ini_line(contents, heading.end, text("%s=1", key));
}

const char *enable_effects(const struct game_ini *ini, struct ini_change **changes)
{
    const struct ini_description *keys = ini->description;
    const char *contents = ini->contents;
    for (const struct effect_key *wanted = keys->effect_keys; wanted->key; wanted++) {
        const char *key = wanted->key;
        struct ini_line line;
        int count = 0;
        for (; find_ini_line(contents, keys->section, key, count, &line); count++) {
            const char *value = ini_value(contents, keys->section, key, count);
            if (is_on(value))
                continue;
            note_change(changes, (struct ini_change){key, count, value, NULL});
            contents = replace_ini_value(contents, line, "1");
        }
        if (count == 0)
            contents = add_key(contents, keys->section, key, changes);
    }
    return contents;
}

static const char *remove_empty_section(const char *contents, const char *section)
{
    struct ini_line heading;
    if (!find_ini_line(contents, section, NULL, 0, &heading))
        return contents;
    char next = contents[heading.end + strspn(contents + heading.end, " \t\r\n")];
    return next == '\0' || next == '[' ? remove_ini_line(contents, heading) : contents;
}

const char *undo_ini_changes(const struct game_ini *ini, const struct ini_change *changes)
{
    const char *contents = ini->contents, *section = ini->description->section;
    bool section_was_added = false;
    for (const struct ini_change *change = changes; change; change = change->next) {
        struct ini_line line;
        if (!change->key)
            section_was_added = true;
        else if (is_on(ini_value(contents, section, change->key, change->occurrence)) &&
                 find_ini_line(contents, section, change->key, change->occurrence, &line))
            contents = change->old_value ? replace_ini_value(contents, line, change->old_value)
                                         : remove_ini_line(contents, line);
    }
    return section_was_added ? remove_empty_section(contents, section) : contents;
}
