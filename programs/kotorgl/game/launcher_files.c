#include "game/launcher_files.h"

#include <fnmatch.h>

#include <yaml.h>

#include "util/files.h"
#include "util/locations.h"

/* The parser's time grows with the square of the depth. */
enum { MAX_FILE_SIZE = 16 << 20, MAX_DEPTH = 64 };

static void add_if_path(struct strings *paths, const char *value)
{
    if (value[0] == '/')
        add_string(paths, text("%s", value));
    else if (after_prefix(value, "~/"))
        add_string(paths, in_home(value + 2));
}

struct strings paths_under_keys(const char *file, const char *const *keys)
{
    struct strings paths = {0};
    struct contents contents = map_file(file);
    yaml_parser_t parser;
    if (!contents.bytes || contents.size > MAX_FILE_SIZE || !yaml_parser_initialize(&parser))
        return paths;
    yaml_parser_set_input_string(&parser, (const unsigned char *)contents.bytes, contents.size);

    bool follows_key = false, ended = false;
    yaml_event_t event;
    while (!ended && parser.flow_level < MAX_DEPTH && yaml_parser_parse(&parser, &event)) {
        const char *scalar = event.type == YAML_SCALAR_EVENT ? (char *)event.data.scalar.value : "";
        if (follows_key)
            add_if_path(&paths, scalar);
        follows_key = has_string(keys, scalar);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return paths;
}

struct strings lutris_game_files(const char *home)
{
    struct strings files = {0}, paths = paths_in(text("%s/games", home));
    for (size_t i = 0; i < paths.count; i++) {
        if (fnmatch("*.yml", paths.items[i], 0) == 0)
            append_string(&files, paths.items[i]);
    }
    return files;
}

struct strings bottle_folders(const char *home)
{
    struct strings bottles = {0};
    struct strings places =
        paths_under_keys(text("%s/data.yml", home), LIST("custom_bottles_path"));
    add_string(&places, text("%s/bottles", home));
    for (size_t i = 0; i < places.count; i++) {
        struct strings paths = paths_in(places.items[i]);
        for (size_t j = 0; j < paths.count; j++)
            append_string(&bottles, paths.items[j]);
    }
    return bottles;
}
