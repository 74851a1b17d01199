/* What the header of an included table's column means. */
#ifndef CODEGEN_LOAD_COLUMNS_H
#define CODEGEN_LOAD_COLUMNS_H

#include "codegen/keys.h"
#include "codegen/load/outline.h"
#include "codegen/table/table.h"

enum { MAX_TABLE_COLUMNS = 1000, LONGEST_PATH = 5 /* actions.strike.takes.target.default */ };

/* The keys from a class down to one scalar. */
struct key_path {
  const char *keys[LONGEST_PATH];
  size_t length;
  enum key_value value;
};

struct column {
  const struct table_cell *header;
  const char *folded;
  const struct key *key; /* of a class; NULL for the bare name of a field or stat */
  struct key_path path;  /* from `key` on; empty if the header stops short of a scalar */
  bool is_reported;      /* so that one bad header gives one error */
};

/* NULL after an error. */
struct column *column_read(const struct outline *outline, struct diagnostics *diagnostics,
                           const struct table_cell *header);

#endif
