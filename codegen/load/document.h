/* One YAML file as a tree whose scalars point into their source. */
#ifndef CODEGEN_LOAD_DOCUMENT_H
#define CODEGEN_LOAD_DOCUMENT_H

#include "codegen/spec.h"

enum {
  MAX_YAML_DEPTH = 64, /* libyaml takes quadratic time over deeper brackets */
  MAX_YAML_VALUES = 1000 * 1000
};

/* A map, empty if the file is. NULL after an error that hides the rest of the file. */
struct yaml *document_parse(struct arena *arena, struct diagnostics *diagnostics, const struct source *source);

struct yaml *document_node(struct arena *arena, int kind, struct place place);
void document_add(struct arena *arena, struct yaml *map, struct yaml *key, struct yaml *value);

/* These take NULL, and give NULL for what is not there or is of another kind. */
struct yaml *document_find(const struct yaml *map, const char *key);
const char *document_text(const struct yaml *scalar);

/* Whether the value is `null`, `Null`, `NULL` or `~`, with no quotes. Those mean nothing only where they could not be a
   name or a text, since a spec may well have a tag called null. */
bool document_is_null(const struct yaml *value);

/* "true" or "false" for any of YAML's spellings of them with no quotes, such as True. Otherwise NULL. */
const char *document_truth(const struct yaml *value);

#endif
