#include "launchers/configure.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "launchers/format.h"
#include "launchers/running.h"
#include "util/locations.h"

enum { VARIABLE_COUNT = 3 };

struct document {
    const struct launcher_format *format;
    struct settings_tree tree; /* without a root if the text cannot be understood */
    enum variable variables[VARIABLE_COUNT];
};

/* "" for a file that is missing; NULL for one that cannot be read. */
static const char *read_or_empty(const char *path)
{
    const char *contents = read_text(path);
    return contents || errno != ENOENT ? contents : "";
}

static struct document parse(const struct launcher_format *format, const char *path,
                             const char *contents)
{
    return (struct document){format,
                             {path, contents ? format->parse(contents) : NULL},
                             {format->override, VARIABLE_DLL_PATH, VARIABLE_LIBRARIES}};
}

static const char *own_value(struct document document, enum variable variable)
{
    return document.format->get(document.tree, variable);
}

static const char *effective_value(struct document document, enum variable variable)
{
    const char *value = own_value(document, variable);
    return value || !document.format->inherited
               ? value
               : document.format->inherited(document.tree.path, variable);
}

static bool are_equal(const char *first, const char *second)
{
    return first && second ? strcmp(first, second) == 0 : first == second;
}

/* Returns how many values that changes, or -1 if one cannot be stored. */
static int add_layer(struct document document, const char *libraries)
{
    int count = 0;
    for (size_t i = 0; i < VARIABLE_COUNT; i++) {
        enum variable variable = document.variables[i];
        const char *old = effective_value(document, variable);
        const char *value = with_layer(variable, old, libraries);
        if (!*value || are_equal(value, old))
            continue;
        if (!document.format->set(document.tree, variable, value))
            return -1;
        count++;
    }
    return count;
}

static bool is_writable(const char *path)
{
    if (access(path, F_OK) != 0)
        return !is_directory(directory_of(path)) || access(directory_of(path), W_OK) == 0;
    return access(path, W_OK) == 0 && access(directory_of(path), W_OK) == 0 &&
           access(directory_of(absolute_path(path)), W_OK) == 0;
}

static void plan(const struct launcher_format *format, struct launcher_file *file)
{
    struct document document = parse(format, file->path, read_or_empty(file->path));
    if (!document.tree.root) {
        file->obstacle = "it cannot be read";
        return;
    }
    file->loads_layer = has_layer(format->override, effective_value(document, format->override));
    file->needs_backup = access(text("%s" BACKUP_SUFFIX, file->path), F_OK) != 0 ||
                         !(file->loads_layer || own_value(document, VARIABLE_LIBRARIES));
    int count = add_layer(document, library_directory());
    if (count == 0)
        return;
    const char *contents = count > 0 ? format->print(document.tree.root) : NULL;
    if (!contents || strpbrk(file->path, "\r\n"))
        file->obstacle = "it cannot take the values";
    else if (!is_writable(file->path))
        file->obstacle = "it is read-only";
    else if (is_running(format->name))
        file->obstacle = text("%s is running, and would write over it", format->name);
    else
        file->contents = contents;
}

struct launcher_file *find_launcher_files(const struct game *game)
{
    const struct launcher_format *const formats[] = {&heroic_format, &lutris_format,
                                                     &bottles_format, NULL};
    struct launcher_file *files = NULL, **tail = &files;
    for (const struct launcher_format *const *format = formats; *format; format++) {
        struct strings homes = launcher_homes((*format)->launcher), paths = {0};
        for (size_t i = 0; i < homes.count; i++) {
            /* Lutris's two folders are often one, by a link. */
            if (i == 0 || !is_same_file(homes.items[i], homes.items[i - 1]))
                (*format)->find(homes.items[i], game, &paths);
        }
        for (size_t i = 0; i < paths.count; i++, tail = &(*tail)->next) {
            *tail = allocate(sizeof **tail);
            **tail = (struct launcher_file){.launcher = (*format)->launcher,
                                            .launcher_name = (*format)->name,
                                            .path = paths.items[i]};
            plan(*format, *tail);
        }
    }
    return files;
}

/* An empty backup stands for a file that was missing. */
void stage_launcher_file(struct update *update, const struct launcher_file *file)
{
    const char *backup = text("%s" BACKUP_SUFFIX, file->path);
    struct stat status;
    if (stat(file->path, &status) != 0) {
        stage_folder(update, directory_of(file->path));
        stage_file(update, backup, contents_of(""), 0);
        stage_file(update, file->path, contents_of(file->contents), 0);
        return;
    }
    if (file->needs_backup)
        stage_copy(update, file->path, backup, status.st_mode & DEFFILEMODE);
    stage_edit(update, file->path, file->contents);
}

void remove_launcher_leftovers(const char *game_directory)
{
    for (const struct launcher_file *file =
             find_launcher_files(&(struct game){.directory = game_directory});
         file; file = file->next)
        remove_leftovers(directory_of(file->path));
}

/* Returns whether that changes anything. What the player has added to a list since then stays. */
static bool remove_layer_from(struct document document, struct document original)
{
    bool changed = false;
    for (size_t i = 0; i < VARIABLE_COUNT; i++) {
        enum variable variable = document.variables[i];
        const char *present = own_value(document, variable),
                   *old = effective_value(original, variable);
        const char *rest = without_layer(variable, present);
        const char *value = strcmp(rest, without_layer(variable, old)) == 0
                                ? own_value(original, variable)
                            : has_layer(variable, old) ? present
                            : *rest                    ? rest
                                                       : NULL;
        if (has_layer(variable, present) && !are_equal(value, present))
            changed |= document.format->set(document.tree, variable, value);
    }
    document.format->tidy(document.tree, original.tree);
    return changed;
}

/* That is the backup itself, comments and all, if nothing else has changed since. NULL if the file
 * cannot be understood. */
static const char *restored(const struct launcher_format *format, const char *path,
                            const char *contents, const char *backup)
{
    struct document present = parse(format, path, contents), again = parse(format, path, backup);
    if (!present.tree.root || !again.tree.root)
        return NULL;
    const char *libraries = effective_value(present, VARIABLE_LIBRARIES);
    if (libraries && add_layer(again, libraries) >= 0 &&
        are_equal(format->print(again.tree.root),
                  format->print(parse(format, path, contents).tree.root)))
        return backup;
    return remove_layer_from(present, parse(format, path, backup))
               ? format->print(present.tree.root)
               : contents;
}

void restore_launcher_file(const char *path)
{
    const struct launcher_format *format = fnmatch("*.json", path, 0) == 0         ? &heroic_format
                                           : fnmatch("*/bottle.yml", path, 0) == 0 ? &bottles_format
                                                                                   : &lutris_format;
    const char *backup_path = text("%s" BACKUP_SUFFIX, path), *backup = read_text(backup_path);
    const char *contents = read_or_empty(path);
    remove_leftovers(directory_of(path));
    if (!backup) {
        if (contents && strstr(contents, variable_name(VARIABLE_LIBRARIES)))
            notice("%s has gone, so take kotorgl out of the game's settings in %s yourself.",
                   backup_path, format->name);
        return;
    }
    const char *old = are_equal(contents, "") ? contents : restored(format, path, contents, backup);
    if (!old) {
        notice("%s cannot be read, so it stays as it is. So does its backup, %s.", path,
               backup_path);
        return;
    }
    if (!are_equal(old, contents)) {
        if (is_running(format->name))
            fail("%s is running, and would write over %s.\nClose it, then try again.", format->name,
                 path);
        struct update update = {0};
        if (*old)
            stage_edit(&update, path, old);
        else
            remove_file(path);
        commit_update(&update);
        printf("Took kotorgl out of the game's settings in %s.\n", format->name);
    }
    remove_file(backup_path);
}
