/* Builds for a row of a table the tree that the same class would have in YAML. */
#ifndef CODEGEN_LOAD_ROW_TREES_H
#define CODEGEN_LOAD_ROW_TREES_H

#include "codegen/load/columns.h"

struct yaml *row_tree_scalar(struct arena *arena, struct place place, const char *text);

/* The list of `sharp, magic` or `[sharp, magic]`. */
struct yaml *row_tree_names(struct arena *arena, const struct table_cell *cell);

/* The map under this key, which is added if it is not there. */
struct yaml *row_tree_map(struct arena *arena, struct yaml *map, const char *key, struct place place);

/* Reports an error if the class has that part already. */
void row_tree_put(struct arena *arena, struct diagnostics *diagnostics, struct yaml *map, struct key_path path,
                  struct yaml *value);

#endif
