/* A YAML document whose values can be changed. Keys, from the top down, end with NULL. */
#pragma once

#include <yaml.h>

#include "util/text.h"

/* NULL unless the text is one document, with a mapping at its top. The text may be NULL. */
void *parse_yaml(const char *contents);
/* Uses the document up. Comments are lost; order and quoting stay. NULL if that fails. */
const char *print_yaml(void *document);

/* These three take NULL for the document. */
bool yaml_has(yaml_document_t *document, const char *const *keys);
const char *yaml_value(yaml_document_t *document, const char *const *keys);
struct strings yaml_keys(yaml_document_t *document, const char *const *keys);

/* Adds the mappings that are missing. Returns false if something else is in the place of one, or
 * the value is not UTF-8. NULL removes the last key. */
bool yaml_set(yaml_document_t *document, const char *const *keys, const char *value);

/* Removes a mapping if it is empty, and the original document does not have its key. */
void remove_added_mapping(yaml_document_t *document, yaml_document_t *original,
                          const char *const *keys);
