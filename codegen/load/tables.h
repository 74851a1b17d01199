/* Included tables, which declare one class a row. */
#ifndef CODEGEN_LOAD_TABLES_H
#define CODEGEN_LOAD_TABLES_H

#include "codegen/import/imports.h"

/* Starts as {0}. */
struct class_tables {
  VECTOR(struct class_table *) all;
  struct imports imports;
};

/* Gives the table's document, which is empty until it is converted, or NULL after an error. */
struct yaml *class_tables_add(struct arena *arena, struct diagnostics *diagnostics, struct class_tables *tables,
                              struct source *source);

/* Fills their documents, once all of the spec is read. False if a class had to be left out. */
bool class_tables_convert(struct arena *arena, struct diagnostics *diagnostics, const struct class_tables *tables,
                          const struct spec_files *files);

#endif
