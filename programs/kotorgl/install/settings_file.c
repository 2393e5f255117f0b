#include "install/settings_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file_names.h"
#include "base/settings_writer.h"
#include "debug/frame_choice.h"
#include "games/kotor/recognize.h"
#include "games/profile_names.h"
#include "install/shadow.h"
#include "util/update.h"

const char *settings_path(const struct game *game)
{
    const struct strings shadows = shadows_of(game->executable);
    const char *directory =
        shadows.count && access(game->directory, W_OK) != 0 ? shadows.items[0] : game->directory;
    const char *path = find_in_any_case(directory, SETTINGS_NAME);

    return path ? path : text("%s/" SETTINGS_NAME, directory);
}

/* Its bytes are NULL if there is no such file. */
static struct contents map_settings(const char *path)
{
    const struct contents file = map_file(path);
    if (!file.bytes && errno != ENOENT)
        fail("cannot read %s: %s", path, errno == EINVAL ? "it is not a file" : strerror(errno));
    return file;
}

const struct settings_reading *read_settings(const char *path, void (*warn)(const char *message))
{
    struct settings_reading *reading = allocate(sizeof *reading);
    const struct contents file = map_settings(path);

    set_profile_choices(profile_choices);
    settings_read_defaults(reading, warn);
    if (file.bytes)
        settings_read_file(reading, file.bytes, file.size);
    for (char **entry = environ; *entry; entry++)
        settings_read_variable(reading, *entry);
    return reading;
}

static const char *shader_list_refusal(char *list)
{
    for (const char *name = strtok(list, SHADER_SEPARATORS); name;
         name = strtok(NULL, SHADER_SEPARATORS)) {
        if (game_shader_named(name) == GAME_SHADER_UNKNOWN)
            return text("there is no shader \"%s\"; the shaders are %s", name,
                        game_shader_names().text);
    }
    return NULL;
}

const char *refusal_of(struct assignment assignment)
{
    const struct setting *setting = find_setting(assignment.name);
    struct settings values = {0};
    struct frame_choice frames;

    set_profile_choices(profile_choices);
    if (!setting)
        return text("%s", setting_name_refusal(assignment.name).text);
    if (!setting_parse(setting, assignment.value, &values))
        return text("%s", setting_refusal(setting, assignment.value).text);
    if (!frame_choice_parse(&frames, values.dump_frames))
        return text("dump_frames cannot be \"%s\"; it takes " FRAME_CHOICE_HELP, assignment.value);
    if (!settings_file_with("", 0, setting, assignment.value).data)
        return text("%s takes one line of UTF-8 text, with no space at either end", setting->name);
    return shader_list_refusal(values.disable_shaders);
}

static struct contents contents_of_bytes(struct bytes bytes)
{
    return (struct contents){bytes.data, bytes.size};
}

void store_settings(const char *path, const struct assignment *assignments)
{
    struct update update = {0};

    take_over_directory(directory_of(path));
    const struct contents old = map_settings(path);
    struct contents file = old.bytes ? old : contents_of_bytes(settings_template());
    for (; assignments->name; assignments++) {
        if (refusal_of(*assignments))
            fail("%s", refusal_of(*assignments));
        file = contents_of_bytes(settings_file_with(
            file.bytes, file.size, find_setting(assignments->name), assignments->value));
        if (!file.bytes)
            fail("cannot change %s: it has to be text, of 1 MiB at most", path);
    }
    if (old.bytes)
        stage_edited_bytes(&update, path, file);
    else
        stage_file(&update, path, file, 0);
    commit_update(&update);
}

bool is_unedited_settings_file(const char *path)
{
    /* The hash of each earlier release's file, from 0.1.0 on. */
    static const uint64_t released[] = {0xce56e5f3aef08d42};
    const char *contents = read_text(path);

    set_profile_choices(profile_choices);
    for (size_t i = 0; contents && i < sizeof released / sizeof released[0]; i++) {
        if (hash_of(contents) == released[i])
            return true;
    }
    return file_equals(path, contents_of_bytes(settings_template()));
}
