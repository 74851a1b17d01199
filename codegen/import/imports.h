/* Tables that were made for people or for another program, taken in by a map under `include`.

   Their cells are plain values, so reading one takes the type of what it feeds, which may be inferred from a formula.
   So the rows first become classes with names, parents and tags but no values, and the spec is declared once in that
   state, with no messages. That draft gives the types, and is thrown away. */
#ifndef CODEGEN_IMPORT_IMPORTS_H
#define CODEGEN_IMPORT_IMPORTS_H

#include "codegen/load/outline.h"

/* Starts as {0}. */
struct imports {
  VECTOR(struct import *) all;
};

/* The scalar that names the table of an entry of `include`, once the entry is checked. NULL after an error. */
const struct yaml *import_check_entry(struct diagnostics *diagnostics, const struct yaml *entry);

/* Both are NULL after an error. The document is empty until it is converted. */
struct imported_table {
  struct source *source;
  struct yaml *document;
};

struct imported_table imports_add(struct arena *arena, struct diagnostics *diagnostics, struct imports *imports,
                                  const struct yaml *entry, const char *path, const struct buffer *bytes);

/* These two give false if a class had to be left out. The first adds the rows to the outline, which must have all the
   other classes. The second fills the documents. */
bool imports_outline(const struct imports *imports, struct outline *outline);
bool imports_convert(const struct imports *imports, const struct outline *outline, const struct spec_files *files);

#endif
