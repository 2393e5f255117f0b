#include "install/record.h"

#include <stdlib.h>
#include <string.h>

#include "util/files.h"
#include "util/text.h"

#define FORMAT "2"
#define FIRST_FORMAT "1"

static const char *format_change(const struct ini_change *change)
{
    bool is_exact = change->occurrence == AS_THE_GAME_READS;
    if (!change->key)
        return is_exact ? "section_added=1" : "ini_added_section=1";
    if (!change->old_value)
        return text("%s_added=%s", is_exact ? "key" : "ini", change->key);
    return is_exact
               ? text("key_changed=%s=%s", change->key, change->old_value)
               : text("ini_changed=%d,%s=%s", change->occurrence, change->key, change->old_value);
}

const char *format_install_record(const struct install_record *record)
{
    const char *lines =
        text("# What \"kotorgl uninstall\" has to undo. Do not edit.\n"
             "format=" FORMAT "\nversion=" PACKAGE_VERSION "\nby=%s\nsoft_shadows=%s\n",
             record->is_by_install ? "install" : "start",
             record->soft_shadows == OFFER_SETTLED ? "settled" : "waiting");
    for (const struct ini_change *change = record->ini_changes; change; change = change->next)
        lines = text("%s%s\n", lines, format_change(change));
    for (size_t i = 0; i < record->launcher_files.count; i++)
        lines = text("%slauncher_file=%s\n", lines, record->launcher_files.items[i]);
    return lines;
}

static struct ini_change *parse_change(const char *name, char *value)
{
    struct ini_change *change = allocate(sizeof *change);
    change->occurrence = after_prefix(name, "ini_") ? 0 : AS_THE_GAME_READS;
    if (has_string(LIST("section_added", "ini_added_section"), name))
        return change;
    if (has_string(LIST("key_added", "ini_added"), name)) {
        change->key = value;
        return change;
    }
    if (strcmp(name, "ini_changed") == 0) {
        change->occurrence = (int)strtol(value, &value, 10);
        if (*value++ != ',' || change->occurrence < 0)
            return NULL;
    } else if (strcmp(name, "key_changed") != 0) {
        return NULL;
    }
    change->key = strsep(&value, "=");
    change->old_value = value;
    return value ? change : NULL;
}

static bool parse_fact(const char *name, const char *value, struct install_record *record)
{
    if (strcmp(name, "version") == 0)
        record->version = value;
    else if (strcmp(name, "by") == 0)
        record->is_by_install = strcmp(value, "start") != 0;
    else if (strcmp(name, "soft_shadows") == 0)
        record->soft_shadows = strcmp(value, "waiting") == 0 ? OFFER_WAITING : OFFER_SETTLED;
    else if (strcmp(name, "launcher_file") == 0 && value[0] == '/')
        add_string(&record->launcher_files, value);
    else
        return false;
    return true;
}

static const char *damaged(const struct install_record *record, const char *how)
{
    return text("%s. Move it away to go on; %s then stays as it is", how,
                likeliest_game_in(directory_of(record->path))->ini.name);
}

/* Returns the problem, or NULL. */
static const char *parse_record(char *contents, struct install_record *record)
{
    struct ini_change **tail = &record->ini_changes;
    bool has_format = false;
    contents += byte_order_mark_length(contents);
    for (int number = 1; contents; number++) {
        char *value = strsep(&contents, "\n");
        value[strcspn(value, "\r")] = '\0';
        if (*value == '\0' || *value == '#')
            continue;
        const char *name = strsep(&value, "=");
        if (value && strcmp(name, "format") == 0) {
            if (!has_string(LIST(FIRST_FORMAT, FORMAT), value))
                return text("it has format %.20s, and this kotorgl reads up to " FORMAT
                            ". Use the kotorgl that wrote it, or a later one",
                            value);
            has_format = true;
        } else if (value && has_format && (*tail = parse_change(name, value))) {
            tail = &(*tail)->next;
        } else if (!value || !has_format || !parse_fact(name, value, record)) {
            return damaged(record, text("line %d is not one that kotorgl writes", number));
        }
    }
    return has_format ? NULL : damaged(record, "it names no format");
}

struct install_record read_install_record(const char *game_directory)
{
    const char *found = find_in_any_case(game_directory, INSTALL_RECORD_NAME);
    struct install_record record = {
        .path = found ? found : text("%s/" INSTALL_RECORD_NAME, game_directory), .exists = found};
    if (!found)
        return record;
    record.is_by_install = true;
    char *contents = read_text(record.path);
    record.problem = contents ? parse_record(contents, &record) : damaged(&record, text("%m"));
    return record;
}
