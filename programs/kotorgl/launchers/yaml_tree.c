#include "launchers/yaml_tree.h"

#include <stdio.h>
#include <string.h>

/* The parser's time grows with the square of the depth. */
enum { ROOT = 1, MAX_DEPTH = 64 };

static bool start_parser(yaml_parser_t *parser, const char *contents)
{
    if (!contents || !yaml_parser_initialize(parser))
        return false;
    yaml_parser_set_input_string(parser, (const unsigned char *)contents, strlen(contents));
    return true;
}

static bool is_one_shallow_document(const char *contents)
{
    yaml_parser_t parser;
    if (!start_parser(&parser, contents))
        return false;
    int depth = 0, documents = 0;
    yaml_event_type_t type = YAML_NO_EVENT;
    for (yaml_event_t event;
         type != YAML_STREAM_END_EVENT && depth < MAX_DEPTH && yaml_parser_parse(&parser, &event);
         yaml_event_delete(&event)) {
        type = event.type;
        documents += type == YAML_DOCUMENT_START_EVENT;
        depth += type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
        depth -= type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
    }
    yaml_parser_delete(&parser);
    return type == YAML_STREAM_END_EVENT && documents == 1;
}

static yaml_node_t *mapping_at(yaml_document_t *document, int id)
{
    yaml_node_t *node = document ? yaml_document_get_node(document, id) : NULL;
    return node && node->type == YAML_MAPPING_NODE ? node : NULL;
}

void *parse_yaml(const char *contents)
{
    yaml_parser_t parser;
    if (!is_one_shallow_document(contents) || !start_parser(&parser, contents))
        return NULL;
    yaml_document_t *document = allocate(sizeof *document);
    bool is_loaded = yaml_parser_load(&parser, document);
    yaml_parser_delete(&parser);
    return is_loaded && mapping_at(document, ROOT) ? document : NULL;
}

const char *print_yaml(void *document)
{
    char *contents = NULL;
    size_t size = 0;
    FILE *output = open_memstream(&contents, &size);
    yaml_emitter_t emitter;
    if (!output || !yaml_emitter_initialize(&emitter))
        fail("out of memory");
    yaml_emitter_set_output_file(&emitter, output);
    yaml_emitter_set_width(&emitter, -1);
    bool is_whole = yaml_emitter_dump(&emitter, document) && yaml_emitter_close(&emitter);
    yaml_emitter_delete(&emitter);
    return fclose(output) == 0 && is_whole ? contents : NULL;
}

/* NULL for anything but a scalar, and for YAML's null. */
static const char *scalar_at(yaml_document_t *document, int id)
{
    const yaml_node_t *node = document ? yaml_document_get_node(document, id) : NULL;
    if (!node || node->type != YAML_SCALAR_NODE)
        return NULL;
    const char *value = (const char *)node->data.scalar.value;
    bool is_null = node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                   has_string(LIST("", "~", "null"), value);
    return is_null ? NULL : value;
}

/* Of two with one key, the launchers take the last. */
static yaml_node_pair_t *find_pair(yaml_document_t *document, int parent, const char *key)
{
    yaml_node_t *mapping = mapping_at(document, parent);
    if (!mapping)
        return NULL;
    for (yaml_node_pair_t *pair = mapping->data.mapping.pairs.top;
         pair > mapping->data.mapping.pairs.start; pair--) {
        const char *name = scalar_at(document, pair[-1].key);
        if (name && strcmp(name, key) == 0)
            return pair - 1;
    }
    return NULL;
}

/* 0 if there is none. */
static int find_node(yaml_document_t *document, const char *const *keys)
{
    int id = ROOT;
    for (; *keys && id; keys++) {
        const yaml_node_pair_t *pair = find_pair(document, id, *keys);
        id = pair ? pair->value : 0;
    }
    return id;
}

bool yaml_has(yaml_document_t *document, const char *const *keys)
{
    return find_node(document, keys) != 0;
}

const char *yaml_value(yaml_document_t *document, const char *const *keys)
{
    return scalar_at(document, find_node(document, keys));
}

struct strings yaml_keys(yaml_document_t *document, const char *const *keys)
{
    struct strings names = {0};
    const yaml_node_t *mapping = mapping_at(document, find_node(document, keys));
    for (const yaml_node_pair_t *pair = mapping ? mapping->data.mapping.pairs.start : NULL;
         mapping && pair < mapping->data.mapping.pairs.top; pair++) {
        if (scalar_at(document, pair->key))
            append_string(&names, scalar_at(document, pair->key));
    }
    return names;
}

static int add_scalar(yaml_document_t *document, const char *value, yaml_scalar_style_t style)
{
    return yaml_document_add_scalar(document, NULL, (yaml_char_t *)value, -1, style);
}

static bool put_node(yaml_document_t *document, int parent, const char *key, int node)
{
    yaml_node_pair_t *pair = find_pair(document, parent, key);
    if (pair && node)
        pair->value = node;
    int name = pair || !node ? 0 : add_scalar(document, key, YAML_ANY_SCALAR_STYLE);
    return node &&
           (pair || (name && yaml_document_append_mapping_pair(document, parent, name, node)));
}

static void remove_key(yaml_document_t *document, int parent, const char *key)
{
    yaml_node_pair_t *pair = find_pair(document, parent, key);
    if (!pair)
        return;
    yaml_node_pair_t *end = --mapping_at(document, parent)->data.mapping.pairs.top;
    memmove(pair, pair + 1, (size_t)(end - pair) * sizeof *pair);
}

/* An alias may share a mapping with another place, which must not change with it. 0 on failure. */
static int copy_mapping(yaml_document_t *document, int id)
{
    const yaml_node_t source = *mapping_at(document, id);
    int copy = yaml_document_add_mapping(document, source.tag, source.data.mapping.style);
    for (const yaml_node_pair_t *pair = source.data.mapping.pairs.start;
         copy && pair < source.data.mapping.pairs.top; pair++) {
        if (!yaml_document_append_mapping_pair(document, copy, pair->key, pair->value))
            return 0;
    }
    return copy;
}

bool yaml_set(yaml_document_t *document, const char *const *keys, const char *value)
{
    int parent = ROOT;
    for (; keys[1]; keys++) {
        const yaml_node_pair_t *pair = find_pair(document, parent, *keys);
        int id = pair ? pair->value : 0;
        if (mapping_at(document, id)) {
            id = copy_mapping(document, id);
        } else {
            if (!value)
                return true;
            const yaml_node_t *node = yaml_document_get_node(document, id);
            if (node && (node->type != YAML_SCALAR_NODE || scalar_at(document, id)))
                return false;
            id = yaml_document_add_mapping(document, NULL, YAML_BLOCK_MAPPING_STYLE);
        }
        if (!put_node(document, parent, *keys, id))
            return false;
        parent = id;
    }
    if (!value) {
        remove_key(document, parent, *keys);
        return true;
    }
    /* In quotes, so that a value such as "no" or "1.0" stays a string. */
    return put_node(document, parent, *keys,
                    add_scalar(document, value, YAML_SINGLE_QUOTED_SCALAR_STYLE));
}

void remove_added_mapping(yaml_document_t *document, yaml_document_t *original,
                          const char *const *keys)
{
    if (mapping_at(document, find_node(document, keys)) && yaml_keys(document, keys).count == 0 &&
        !yaml_has(original, keys))
        yaml_set(document, keys, NULL);
}
