#include "install/record.h"

#include <stdlib.h>
#include <string.h>

#include "util/files.h"
#include "util/text.h"

#define FORMAT "1"

const char *format_install_record(const struct ini_change *ini_changes)
{
    const char *record = "# What \"kotorgl uninstall\" has to undo. Do not edit.\n"
                         "format=" FORMAT "\nversion=" PACKAGE_VERSION "\n";
    for (const struct ini_change *change = ini_changes; change; change = change->next) {
        if (!change->key)
            record = text("%sini_added_section=1\n", record);
        else if (!change->old_value)
            record = text("%sini_added=%s\n", record, change->key);
        else
            record = text("%sini_changed=%d,%s=%s\n", record, change->occurrence, change->key,
                          change->old_value);
    }
    return record;
}

static struct ini_change *parse_change(const char *name, char *value)
{
    struct ini_change *change = allocate(sizeof *change);
    if (strcmp(name, "ini_added_section") == 0)
        return change;
    if (strcmp(name, "ini_added") == 0) {
        change->key = value;
        return change;
    }
    if (strcmp(name, "ini_changed") != 0)
        return NULL;
    change->occurrence = (int)strtol(value, &value, 10);
    if (*value++ != ',' || change->occurrence < 0)
        return NULL;
    change->key = strsep(&value, "=");
    change->old_value = value;
    return value ? change : NULL;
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
            if (strcmp(value, FORMAT) != 0)
                return text("it has format %.20s, and this kotorgl reads only " FORMAT
                            ". Use the kotorgl that wrote it, or a later one",
                            value);
            has_format = true;
        } else if (value && has_format && strcmp(name, "version") == 0) {
            record->version = value;
        } else if (value && has_format && (*tail = parse_change(name, value))) {
            tail = &(*tail)->next;
        } else {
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
    char *contents = read_text(record.path);
    record.problem = contents ? parse_record(contents, &record) : damaged(&record, text("%m"));
    return record;
}
